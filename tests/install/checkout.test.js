// What Git does to line ends, set up as it usually is on Windows.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { temporaryFolder } from '../support/server.js';

function addedAndCheckedOut(name, text) {
  const folder = temporaryFolder();
  const git = (...args) => execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, stdio: 'pipe' });
  const file = join(folder, name);
  git('init');
  copyFileSync(new URL('../../.gitattributes', import.meta.url), join(folder, '.gitattributes'));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  git('add', name);
  rmSync(file);
  git('checkout', '--', name);
  return readFileSync(file, 'utf8');
}

const mixed = 'one\r\ntwo\n';

test('scripts and sources have LF', () => {
  for (const name of ['scripts/run', 'docker/Dockerfile', 'engine/games/kalah/books/kalah.txt', 'web-client/main.js']) {
    assert.equal(addedAndCheckedOut(name, mixed), 'one\ntwo\n', name);
  }
});

test('samples, seeds and images keep their bytes', () => {
  const samples = ['fuzz/seeds/http/get', 'released/stored-1.jsonl', 'web-client/guest-lists/luma.csv'];
  for (const name of [...samples.map((path) => `tests/${path}`), 'docs/images/wall.png']) {
    assert.equal(addedAndCheckedOut(name, mixed), mixed, name);
  }
});
