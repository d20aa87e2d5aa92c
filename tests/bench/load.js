// Plays many tables at once, and prints moves a second, latency, and the server's processor time and memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { memory } from '../support/process.js';
import { startServer } from '../support/server.js';
import { within } from '../support/wait.js';
import { mebibytes, meterCpu, percent, print, printMachine, spread } from './figures.js';
import { readOptions } from './options.js';
import { Players } from './players.js';

const options = readOptions({
  tables: [1000, 'Tables in play at once, each with two connections'],
  rate: [1000, 'Moves a second over all tables; 0 for as fast as they are answered'],
  'warm-up': [5, 'Seconds of play before measuring'],
  seconds: [30, 'Seconds to measure'],
  clock: [0, "Minutes on each player's clock; 0 for untimed games"],
});

const server = await startServer(null, { flags: ['--rate-limit', '0'] });
const empty = memory(server.pid).now;

const clock = options.clock ? { initial_ms: options.clock * 60_000, increment_ms: 0 } : null;
const tables = [];
while (tables.length < options.tables) {
  const seeds = Array.from({ length: Math.min(100, options.tables - tables.length) }, (_, i) => tables.length + i);
  tables.push(...(await within(Promise.all(seeds.map((seed) => Players.sitDown(server, { seed, clock }))), 'seats')));
}

const first = performance.now();
const start = first + 1000 * options['warm-up'];
const end = start + 1000 * options.seconds;
const interval = options.rate ? (1000 * options.tables) / options.rate : 0;
const latencies = [];
const lateness = [];
let movesTold = 0;

function record(due, sent, told) {
  if (told >= start && told < end) movesTold++;
  if (due < start) return;
  latencies.push(told - due);
  lateness.push(sent - due);
}

const playing = Promise.all(
  tables.map((players, i) => players.play({ first: first + (i * interval) / tables.length, interval, end }, record)),
);
await sleep(start - performance.now());
const readCpu = meterCpu({ server: server.pid, generator: process.pid });
await sleep(end - performance.now());
const cpu = readCpu();
const used = memory(server.pid);
await within(playing, 'the last moves');
for (const players of tables) players.leave();
await server.stop();

const movesPerSecond = movesTold / options.seconds;
printMachine();
print('tables', `${tables.length}, ${clock ? 'timed' : 'untimed'}, for ${options.seconds} s`);
print('moves a second', `${movesPerSecond.toFixed(0)} (asked for ${options.rate || 'as many as possible'})`);
print('latency', spread(latencies));
print('  of which sent late', spread(lateness));
print('server CPU', `${percent(cpu.server)}, ${((1e6 * cpu.server) / movesPerSecond).toFixed(0)} µs a move`);
print('server memory', `${mebibytes(used.now)}, peak ${mebibytes(used.peak)}, empty ${mebibytes(empty)}`);
print('generator CPU', percent(cpu.generator));
print('rest of the machine', percent(cpu.others));
