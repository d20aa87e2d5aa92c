// The same Kalah games on Pit & Stone and its peers, in one run. See docs/development/performance.md.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { percentile, print, printMachine, verdict } from '../figures.js';
import { readOptions } from '../options.js';
import { buildFloor, contenders, obstacleTo } from './contenders.js';
import { targets } from './targets.js';

const options = readOptions({
  servers: [Object.keys(contenders), 'Which to run'],
  workloads: [['tables', 'climb', 'crowded', 'watchers', 'idle', 'churn'], 'Which to run'],
  runs: [3, 'Of each, taken in turn. Churn is run once, and on Pit & Stone alone.'],
  seconds: [5, 'For each measurement'],
  'churn-minutes': [60, 'How long strangers come and go'],
  scale: [1, 'What the numbers of tables, moves and watchers are multiplied by'],
});
const scaled = (count) => Math.ceil(count * options.scale);
const sizes = {
  tables: scaled(1000),
  crowdedTables: scaled(9000),
  rates: [1000, 5000].map(scaled),
  crowds: [1000, 10_000].map(scaled),
  connections: 2 * scaled(9000),
};
const trials = {
  tables: [{ workload: 'playing', count: sizes.tables, rates: sizes.rates }],
  climb: [{ workload: 'playing', count: sizes.tables, rates: [], climbFrom: scaled(2000) }],
  crowded: [{ workload: 'playing', count: sizes.crowdedTables, rates: sizes.rates }],
  watchers: sizes.crowds.map((count) => ({ workload: 'watching', count })),
  idle: [{ workload: 'idling', count: sizes.connections }],
  churn: [{ workload: 'churning', count: sizes.tables, seconds: 60 * options['churn-minutes'] }],
};

/** By section, figure and server: the value of each run. */
const samples = {};

function runTrial(name, trial) {
  console.error(`${name}: ${trial.workload}, ${trial.count}`);
  const [script, settings] = [
    fileURLToPath(new URL('trial.js', import.meta.url)),
    { name, seconds: options.seconds, ...trial },
  ];
  const lastCore = String(availableParallelism() - 1);
  const { status, stdout } = spawnSync(
    'taskset',
    ['-c', lastCore, process.execPath, script, JSON.stringify(settings)],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  if (status !== 0) {
    console.error(`${name} did not get through ${JSON.stringify(trial)}`);
    process.exitCode = 1;
    return;
  }
  for (const [section, figures] of Object.entries(JSON.parse(stdout))) {
    for (const [figure, value] of Object.entries(figures))
      (((samples[section] ??= {})[figure] ??= {})[name] ??= []).push(value);
  }
}

const rounded = (value) => (value >= 100 ? value.toFixed(0) : String(Number(value.toPrecision(3))));

function summary(values) {
  if (!values) return '';
  const range = values.length > 1 ? ` (${rounded(Math.min(...values))}-${rounded(Math.max(...values))})` : '';
  return rounded(percentile(values, 0.5)) + range;
}

printMachine();
const names = options.servers.filter((name) => !obstacleTo(name));
for (const name of options.servers.filter(obstacleTo)) print(name, `left out: ${obstacleTo(name)}`);
if (names.includes('floor')) buildFloor();
for (const workload of options.workloads) {
  const once = workload === 'churn';
  const takers = once ? ['pitstone'] : names.filter((name) => contenders[name].only?.includes(workload) ?? true);
  for (let run = 0; run < (once ? 1 : options.runs); run++) {
    for (const trial of trials[workload]) for (const name of takers) runTrial(name, trial);
  }
}

if (process.env.SAMPLES) writeFileSync(process.env.SAMPLES, JSON.stringify(samples));

const printRow = (label, cells) =>
  console.log((label.padEnd(38) + cells.map((cell) => cell.padEnd(22)).join('')).trimEnd());
for (const [section, figures] of Object.entries(samples)) {
  console.log();
  printRow(section, names);
  for (const [figure, values] of Object.entries(figures))
    printRow(
      `  ${figure}`,
      names.map((name) => summary(values[name])),
    );
}
console.log();
const median = (section, figure, name) => percentile(samples[section]?.[figure]?.[name] ?? [NaN], 0.5);
for (const [what, measured, most] of targets(median, sizes)) {
  console.log(`${what}: ${rounded(measured)}, at most ${rounded(most)}: ${verdict(measured <= most)}`);
}
