// Measures one ordinary game, first alone and then beside a flooder and stalled readers, with the server's usual
// limits.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { memory } from '../support/process.js';
import { startServer } from '../support/server.js';
import { within } from '../support/wait.js';
import { mebibytes, meterCpu, percent, percentile, print, printMachine, spread, verdict } from './figures.js';
import { readOptions } from './options.js';
import { Players } from './players.js';

const options = readOptions({
  stalled: [100, 'Readers that never read'],
  seconds: [120, 'Seconds to measure, alone and again with the neighbours'],
});
const movesPerSecond = 20;
const memoryPeriods = 6;

const server = await startServer(null);
const players = await Players.sitDown(server, { seed: 1 });

/** Plays for the set time. Gives the latencies, processor use, and the most memory so far at the end of each period. */
async function measure(pids) {
  const readCpu = meterCpu({ server: server.pid, players: process.pid, ...pids });
  const first = performance.now();
  const schedule = { first, interval: 1000 / movesPerSecond, end: first + 1000 * options.seconds };
  const latencies = [];
  const playing = players.play(schedule, (due, _, told) => latencies.push(told - due));
  const peaks = [];
  while (peaks.length < memoryPeriods) {
    await sleep((1000 * options.seconds) / memoryPeriods);
    peaks.push(memory(server.pid).peak);
  }
  await within(playing, 'the last move');
  return { latencies, peaks, cpu: readCpu() };
}

const quiet = await measure({});

const neighbours = fork(new URL('flooder.js', import.meta.url), [server.socketUrl, String(options.stalled)]);
await within(once(neighbours, 'message'), 'the neighbours to start');
neighbours.send(players.table);
players.onTable = (table) => neighbours.send(table);
const noisy = await measure({ neighbours: neighbours.pid });
neighbours.send('stop');
const [counts] = await within(once(neighbours, 'message'), 'the neighbours to stop');
players.leave();
await server.stop();

printMachine();
for (const [name, { latencies, peaks, cpu }] of Object.entries({ alone: quiet, 'with neighbours': noisy })) {
  print(name, `${latencies.length} moves: ${spread(latencies)}`);
  print('  server CPU', percent(cpu.server));
  print('  peak memory so far', peaks.map(mebibytes).join(', '));
  print('  rest of the machine', percent(cpu.others));
}
print('flooder', `${counts.floodMessages} messages sent, closed ${counts.floodsClosed} times`);
print('stalled readers', `${options.stalled} at a time, dropped ${counts.readersDropped} times`);
print("neighbours' CPU", percent(noisy.cpu.neighbours));

const allowed = Math.max(20, 2 * percentile(quiet.latencies, 0.99));
print('p99 target', `${verdict(percentile(noisy.latencies, 0.99) <= allowed)}: at most ${allowed.toFixed(1)} ms`);
const growth = noisy.peaks.at(-1) / noisy.peaks[memoryPeriods / 2 - 1] - 1;
print(
  'flat memory target',
  `${verdict(growth <= 0.1)}: the peak grew ${(100 * growth).toFixed(1)}% in the second half`,
);
