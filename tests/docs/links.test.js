// Checks that every link, anchor and source path in the manual leads somewhere, and that comments name real pages.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

process.chdir(new URL('../..', import.meta.url).pathname);

const git = (...words) => execFileSync('git', words, { encoding: 'utf8' }).trim().split('\n');
const files = git('ls-files', '--cached', '--others', '--exclude-standard').filter((file) => existsSync(file));
const pages = files.filter((file) => file.endsWith('.md'));
const matches = (page, pattern) => readFileSync(page, 'utf8').match(pattern) ?? [];
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function linkWorks(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return (
    existsSync(target) &&
    (!anchor ||
      matches(target, /(?<=^#+ ).*/gm)
        .map(anchorOf)
        .includes(anchor))
  );
}

// A page may leave out a path's first folders. Paths under build/, and those with a PLACEHOLDER, are not sources.
const sourcePath = /(?<=[`\s])(?!build\/)[a-z][a-z\d_./-]*(\.(cpp|hpp|js|css|cmake|py|sh|sql|inc|yaml)\b|\/(?=[`\s]))/g;
const sourceExists = (path) => files.some((file) => `/${file}\n`.includes(`/${path}${path.endsWith('/') ? '' : '\n'}`));

for (const page of pages) {
  test(`the links and source paths in ${page} exist`, () => {
    const links = matches(page, /(?<=\]\()(?!https?:)[^)]+/g).filter((link) => !linkWorks(page, link));
    const paths = matches(page, sourcePath).filter((path) => !sourceExists(path));
    assert.deepEqual([...links, ...paths], []);
  });
}

test('the pages that source files name exist', () => {
  const named = git('grep', '--only-matching', '-E', 'docs/[a-z/-]+\\.md').map((line) => line.split(':'));
  assert.deepEqual(
    named.filter(([, page]) => !existsSync(page)),
    [],
  );
});
