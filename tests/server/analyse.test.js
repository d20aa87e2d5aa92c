// `pitstone analyse`. Tests that need a long proof use the optimised binary.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pitstone, runOptimised } from '../support/server.js';

async function analysed(run, game, ...flags) {
  const { status, stdout, stderr } = await run('analyse', '--game', game, ...flags, '--json');
  assert.deepEqual([status, stderr], [0, '']);
  return JSON.parse(stdout);
}

const provedIn = ({ moves }) => Object.fromEntries(moves.map(({ move, value, exact }) => [move, exact && value]));

const lastStones = ['--position', '0-0-0-0-2-1-0-0-0-0-0-1-22-22-S'];

test('values are final differences between the stores, best first', async () => {
  const { value, exact, moves } = await analysed(pitstone, 'kalah', ...lastStones);
  assert.deepEqual([value, exact], [2, true]);
  assert.deepEqual(moves.map(({ move }) => move).sort(), ['E', 'F']);
  assert.match(
    (await pitstone('analyse', '--game', 'kalah', ...lastStones)).stdout,
    /^South to move.*\n {2}[EF] +\+2\n/,
  );
});

test('with no book, the house game is proved a win for South by ten', async () => {
  const { value, exact, moves } = await analysed(runOptimised, 'kalah', '--best-only', '--no-book');
  assert.deepEqual([value, exact, moves[0]], [10, true, { move: 'C', value: 10, exact: true }]);
});

test('the books hold the known values of the first moves', async () => {
  for (const [game, values] of Object.entries({
    kalah: { A: -14, B: -8, C: 10, D: -2, E: -6, F: 4 },
    'kalah-standard': { A: -14, B: -10, C: 8, D: -2, E: -8, F: 4 },
  })) {
    assert.deepEqual(provedIn(await analysed(pitstone, game, '--seconds', '0')), values);
  }
});

test('what there was no time to prove, and any other game, is marked as an estimate', async () => {
  for (const [game, count] of Object.entries({ kalah: 6, oware: 6, 'bao-kiswahili': 4 })) {
    const { exact, moves } = await analysed(pitstone, game, '--seconds', '0', '--memory', '4', '--no-book');
    assert.deepEqual([exact, moves.map((move) => move.exact)], [false, Array(count).fill(false)]);
  }
});

test('a finished game has nothing to analyse', async () => {
  const { status, stderr } = await pitstone('analyse', '--game', 'kalah', ...lastStones, '--moves', 'F E F');
  assert.equal(status, 1);
  assert.match(stderr, /game is over/);
});

const vectors = new URL('../../../shared/vectors/kalah-values.jsonl', import.meta.url);
const skip = !existsSync(vectors) && 'No outside vectors beside this checkout.';
test('the solver agrees with the outside values', { skip }, async () => {
  const mostStones = Number(process.env.PITSTONE_SOLVE_STONES ?? 32);
  for (const line of readFileSync(vectors, 'utf8').trim().split('\n')) {
    const { game, position, moves } = JSON.parse(line);
    const pits = position.split('-').slice(0, 12).map(Number);
    if (pits.reduce((sum, count) => sum + count) > mostStones) continue;
    const analysis = await analysed(runOptimised, game, '--position', position);
    assert.deepEqual(provedIn(analysis), moves, line);
  }
});
