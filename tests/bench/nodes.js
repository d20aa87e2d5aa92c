// Measures what a move costs on PostgreSQL: on one node, across two, and for a node that has no part in it.
import { setTimeout as sleep } from 'node:timers/promises';
import { startNodes } from '../support/nodes.js';
import { Postgres } from '../support/postgres.js';
import { meterCpu, percentile, print, printMachine } from './figures.js';
import { readOptions } from './options.js';
import { Players } from './players.js';

const options = readOptions({
  tables: [500, 'Playing at once'],
  rate: [1000, 'Moves a second, in all'],
  seconds: [10, 'For each measurement'],
  runs: [3, 'Of each, taken in turn'],
});

// North sits on the second node if `across`. The last node never has a visitor.
const trials = {
  'one node': { across: false, rate: options.rate },
  'across two': { across: true, rate: options.rate },
  'across two, a tenth': { across: true, rate: options.rate / 10 },
  'across two, flat out': { across: true, rate: Infinity },
};

function meter(postgres, [first, second, bystander]) {
  const database = postgres.pids;
  const read = meterCpu({ first: first.pid, second: second.pid, bystander: bystander.pid, ...database });
  return () => {
    const shares = read();
    return { ...shares, database: database.reduce((sum, _, index) => sum + shares[index], 0) };
  };
}

async function measure(postgres, { across, rate }) {
  const url = postgres.newDatabase();
  const nodes = await startNodes(null, url, Array(3).fill({ flags: ['--rate-limit', '0'] }));
  const seat = (_, seed) => Players.sitDown(nodes[0], { seed, northOn: nodes[across ? 1 : 0] });
  const tables = await Promise.all(Array.from({ length: options.tables }, seat));

  const idle = meter(postgres, nodes);
  await sleep(200 * options.seconds);
  const idleShare = idle().bystander;

  const [latencies, busy, start] = [[], meter(postgres, nodes), performance.now()];
  const [interval, end] = [(1000 * tables.length) / rate, start + 1000 * options.seconds];
  const record = (due, _, told) => latencies.push(told - due);
  await Promise.all(
    tables.map((table, index) => table.play({ first: start + (1000 * index) / rate, interval, end }, record)),
  );
  const shares = busy();
  for (const table of tables) table.leave();
  await Promise.all(nodes.map((node) => node.stop()));

  const perMove = (share) => (1e6 * share * shares.seconds) / latencies.length;
  return {
    'moves a second': latencies.length / shares.seconds,
    'p50, ms': percentile(latencies, 0.5),
    'p99, ms': percentile(latencies, 0.99),
    'serving, µs a move': perMove(shares.first + (across ? shares.second : 0)),
    'database, µs a move': perMove(shares.database),
    'bystander, µs a move': perMove(shares.bystander),
    'bystander, % of a core': 100 * shares.bystander,
    'the same when idle': 100 * idleShare,
  };
}

printMachine();
const postgres = await new Postgres().create({ durable: true });
const results = Object.fromEntries(Object.keys(trials).map((name) => [name, []]));
for (let run = 0; run < options.runs; run++) {
  for (const [name, trial] of Object.entries(trials)) results[name].push(await measure(postgres, trial));
}
await postgres.stop();

const rounded = (value) => Number(value.toPrecision(3));
for (const [name, runs] of Object.entries(results)) {
  console.log(`\n${name}`);
  for (const figure of Object.keys(runs[0])) {
    const values = runs.map((run) => rounded(run[figure]));
    print(figure, `${percentile(values, 0.5)} (${Math.min(...values)}-${Math.max(...values)})`);
  }
}
