// `pitstone replay FILE`, on records as people save them.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pitstone, temporaryFolder } from '../support/server.js';

function replay(content, ...flags) {
  const file = join(temporaryFolder(), 'game.ogn');
  writeFileSync(file, content);
  return pitstone('replay', file, ...flags);
}

/** For each game: its length, result, score where it was decided, and the score where the record ends, if that differs. */
async function outcomes(content, ...flags) {
  const { status, stdout, stderr } = await replay(content, '--json', ...flags);
  assert.deepEqual([status, stderr], [0, '']);
  return stdout
    .trim()
    .split('\n')
    .map((line) => {
      const { after, result, notes } = JSON.parse(line);
      const scoreIn = (wanted) => notes.find(({ kind }) => kind === wanted)?.score?.join('-');
      return [after.length, result, scoreIn('swept') ?? after.at(-1).stores.join('-'), scoreIn('plays_on')]
        .join(' ')
        .trim();
    });
}

const variants = {
  'as it is': (text) => text,
  'with a byte order mark': (text) => `\ufeff${text}`,
  'with Windows line ends': (text) => text.replaceAll('\n', '\r\n'),
  'with blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
};

const encodings = {
  'utf-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
  'utf-16be': (text) => Buffer.from(text, 'utf16le').swap16(),
  'windows-1252': (text) => Buffer.from(`Parties d'awalé (finale)\n${text}`, 'latin1'),
};

async function assertOpensHoweverSaved(text, expected) {
  for (const [how, save] of Object.entries(variants)) assert.deepEqual(await outcomes(save(text)), expected, how);
  for (const [encoding, save] of Object.entries(encodings)) {
    const { status, stdout, stderr } = await replay(save(text));
    assert.deepEqual([status, stdout], [1, ''], encoding);
    assert.match(stderr, /^Line 1 of .*game\.ogn is not UTF-8 text\. .*--encoding/);
    assert.deepEqual(await outcomes(save(text), '--encoding', encoding), expected, encoding);
  }
}

const own = '[Variant "Oware Abapa"]\n[South "Zoë"]\n[FEN "1-0-0-0-0-4-3-1-2-1-0-1-18-17-S"]\n\n1. F+7 25-17\n';

test('a record opens however it was saved', () => assertOpensHoweverSaved(own, ['1 south 25-17']));

test('a record is told to people with its names, ending and notes', async () => {
  const { stdout } = await replay(own);
  assert.match(stdout, /^Oware Abapa: Zoë and North/);
  assert.match(stdout, /South wins \(majority\)\.\nNote: It stood 25-17/);
});

test('a file that is not UTF-8 is refused with its line, and keeps its names once its encoding is given', async () => {
  for (const lineEnd of ['\n', '\r\n', '\r']) {
    const turkish = Buffer.from(own.replace('Zoë', 'I\xfe\xfdk Do\xf0an').replaceAll('\n', lineEnd), 'latin1');
    assert.match((await replay(turkish)).stderr, /^Line 2 of .* is not UTF-8 text/);
    assert.match((await replay(turkish, '--encoding', 'windows-1254')).stdout, /^Oware Abapa: Işık Doğan and North/);
  }
});

test('--encoding needs a file and an encoding that exists', async () => {
  const { status, stderr } = await replay(own, '--encoding', 'turkish');
  assert.equal(status, 1);
  assert.match(stderr, /no encoding called "turkish"/);
  assert.equal((await replay(own, '--encoding', '')).status, 2);
  assert.equal((await pitstone('replay', '--game', 'oware', '--encoding', 'utf-16')).status, 2);
});

test('--game says how to read a record that names none', async () => {
  assert.equal(JSON.parse((await replay('C F', '--game', 'kalah', '--json')).stdout).after[1].stores[0], 2);
});

for (const [what, content, reason] of [
  ['an illegal move', '[Variant "Oware"]\n1. C c\n2. C', /^Line 3, move 3: /],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\r', 'latin1'), /is not UTF-8 text/],
  ['nothing', '', /empty/],
  ['too much', 'C'.padEnd(5_000_000), /at most 256 KiB/],
]) {
  test(`a file that holds ${what} is refused, and says why`, async () => {
    const { status, stdout, stderr } = await replay(content, '--json');
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, reason);
  });
}

for (const [file, expected] of Object.entries({
  'bench-game-1.ogn': ['78 south 26-22'],
  'oware-bench.suite': [
    '78 south 26-22',
    '110 north 14-27',
    '83 south 25-7',
    '65 south 26-11',
    '119  20-21',
    '40 north 10-25',
    '77 south 28-7',
    '97  24-17',
  ],
  'playstrategy-oware-moves.txt': ['147 north 23-25', '147 draw 24-24 27-21'],
})) {
  const path = new URL(`../../../shared/samples/${file}`, import.meta.url);
  const skip = !existsSync(path) && 'No outside samples beside this checkout.';
  test(`${file} opens however it was saved`, { skip }, () =>
    assertOpensHoweverSaved(readFileSync(path, 'utf8'), expected),
  );
}
