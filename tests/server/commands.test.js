// The commands that need no server, and the exit statuses.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pitstone } from '../support/server.js';

async function replay(game, ...args) {
  const { status, stdout, stderr } = await pitstone('replay', '--game', game, ...args, '--json');
  assert.deepEqual([status, stderr], [0, '']);
  return JSON.parse(stdout);
}

test('replay gives the position after each move', async () => {
  const { game, after, legal, result } = await replay('kalah', '--moves', 'C F');
  assert.deepEqual(after, [
    { pits: [4, 4, 0, 5, 5, 5, 4, 4, 4, 4, 4, 4], stores: [1, 0], turn: 'south' },
    { pits: [4, 4, 0, 5, 5, 0, 5, 5, 5, 5, 4, 4], stores: [2, 0], turn: 'north' },
  ]);
  assert.deepEqual([game, legal, result], ['kalah', ['a', 'b', 'c', 'd', 'e', 'f'], null]);
});

test('replay starts from a position, under the rules named', async () => {
  const oppositeAnEmptyPit = ['--position', '1-0-0-2-0-0-2-0-0-3-0-1-19-20-S', '--moves', 'A'];
  assert.deepEqual((await replay('kalah', ...oppositeAnEmptyPit)).after[0].stores, [20, 20]);
  assert.deepEqual((await replay('kalah-standard', ...oppositeAnEmptyPit)).after[0].stores, [19, 20]);
});

test('replay names the winner after the sweep', async () => {
  const { after, legal, result } = await replay(
    'kalah',
    '--position',
    '0-0-0-0-0-1-3-0-0-2-0-0-22-20-S',
    '--moves',
    'F',
  );
  assert.deepEqual([after[0], legal, result], [{ pits: Array(12).fill(0), stores: [23, 25], turn: null }, [], 'north']);
});

test('replay prints for people without --json', async () => {
  const { status, stdout } = await pitstone('replay', '--game', 'kalah', '--moves', 'C F');
  assert.equal(status, 0);
  assert.match(stdout, /North/);
});

test('perft counts move sequences', async () => {
  for (const [depth, count] of [1, 6, 35, 185].entries()) {
    const { status, stdout } = await pitstone('perft', '--game', 'kalah', '--depth', String(depth));
    assert.deepEqual([status, stdout], [0, `${count}\n`]);
  }
});

test('--help lists the commands', async () => {
  const { status, stdout } = await pitstone('--help');
  assert.equal(status, 0);
  for (const command of ['serve', 'replay', 'perft', 'backup', 'check']) assert.match(stdout, new RegExp(command));
});

const badInput = 1;
const badUsage = 2;
for (const [command, expected, reason] of [
  ['replay --game kalah --moves a', badInput, /\ba\b/],
  ['replay --game kalah --moves Z', badInput, /\bZ\b/],
  ['replay --game kalah --position 4-4-4 --moves A', badInput, /position/i],
  ['replay --game chess --moves A', badInput, /kalah-standard/],
  ['replay no-such-file.ogn', badInput, /no-such-file.ogn: No such file/],
  ['replay .', badInput, /directory/],
  ['replay', badUsage, /FILE or --game/],
  ['replay game.ogn --moves A', badUsage, /--moves/],
  ['perft --game tsoro-baia --depth 1', badInput, /Baia/],
  ['perft --game kalah', badUsage, /--depth/],
  ['perft --game kalah --depth many', badUsage, /--depth/],
  ['perft --game kalah --depth -1', badUsage, /--depth/],
  ['serve --colour', badUsage, /--colour/],
  ['serve --listen 127.0.0.1:70000', badUsage, /--listen/],
  ['serve --rate-limit -1', badUsage, /--rate-limit/],
  ['serve --public-url play.example', badUsage, /--public-url/],
  ['dance', badUsage, /--help/],
  ['', badUsage, /--help/],
]) {
  test(`"pitstone ${command}" exits with ${expected} and says why`, async () => {
    const { status, stdout, stderr } = await pitstone(...command.split(' ').filter(Boolean));
    assert.deepEqual([status, stdout], [expected, '']);
    assert.match(stderr, reason);
  });
}
