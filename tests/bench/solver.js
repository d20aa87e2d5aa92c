// Proves Kalah's opening from nothing, beside the public solvers if their paths are given.
// See docs/development/performance.md.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { binary, temporaryFolder } from '../support/server.js';
import { percentile, print, printMachine, verdict } from './figures.js';
import { readOptions } from './options.js';

const options = readOptions({
  stones: [4, 'In each pit at the start'],
  runs: [3, 'Of each solver, taken in turn'],
  'irving-table': [16, 'Stones in the endgame table of $IRVING_KALAH, a folder with its kalah-s and generator'],
  'irving-cache': [22, 'Its transposition table, as a power of two'],
  'cm-table': [16, 'Stones in the endgame table of $CMANCALA, the path of its program'],
  'cm-cache': [24, 'Its transposition table, as a power of two'],
});
const TARGET = 10;

const run = (cwd, program, args, input = '') =>
  execFileSync(resolve(program), args.map(String), { cwd, input, encoding: 'utf8', maxBuffer: 2 ** 28 });

// Each solver works in an empty folder, builds its tables, and gives the opening's value.
const ours = (game, flags) => (folder) => {
  const position = [...Array(12).fill(options.stones), 0, 0, 'S'].join('-');
  const args = ['analyse', '--game', game, '--position', position, '--best-only', '--no-book', '--json', ...flags];
  const { value, exact } = JSON.parse(run(folder, binary, args));
  assert.ok(exact);
  return value;
};

function irving(folder) {
  const [home, table] = [process.env.IRVING_KALAH, options['irving-table']];
  run(folder, join(home, 'generator'), [], `4\nc ${table}\nq\n`);
  const said = run(folder, join(home, 'kalah-s'), [
    '-j',
    '-t',
    options['irving-cache'],
    '-e',
    table,
    's',
    options.stones,
  ]);
  return Number(/^Move: .* r (-?\d+)/m.exec(said)[1]);
}

function cmancala(folder) {
  const settings = `stones ${options.stones}, cache ${options['cm-cache']}, egdb ${options['cm-table']}`;
  const script = `progress false, time 0, depth 0, book false, ${settings}, player 1 ai, autoplay false, start, step, last, quit, `;
  const said = run(folder, process.env.CMANCALA, [], script.replaceAll(', ', '\n'));
  assert.match(said, /Solved: true/);
  return Number(/Evaluation: (-?\d+)/.exec(said)[1]);
}

printMachine();
for (const [game, peers] of Object.entries({
  kalah: process.env.IRVING_KALAH ? { Irving: irving } : {},
  'kalah-standard': process.env.CMANCALA ? { CMancala: cmancala } : {},
})) {
  const solvers = Object.entries({ ours: ours(game, []), 'ours, one thread': ours(game, ['--threads', 1]), ...peers });
  const seconds = solvers.map(() => []);
  const values = new Set();
  for (let count = 0; count < options.runs; count++) {
    for (const [index, [, solve]] of solvers.entries()) {
      const started = performance.now();
      values.add(solve(temporaryFolder()));
      seconds[index].push((performance.now() - started) / 1000);
    }
  }
  assert.equal(values.size, 1, 'The solvers disagree.');
  print(game, `worth ${[...values]} to South`);
  for (const [index, [name]] of solvers.entries()) {
    const median = percentile(seconds[index], 0.5);
    const ratio = median / percentile(seconds[0], 0.5);
    const against = name in peers ? `, ${ratio.toFixed(1)} times ours: ${verdict(ratio >= TARGET)}` : '';
    print(
      `  ${name}`,
      `${median.toFixed(1)} s (${seconds[index].map((each) => each.toFixed(1)).join(', ')})${against}`,
    );
  }
}
