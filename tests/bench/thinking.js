// One game between people, first alone and then beside bot games and reviews. See docs/development/performance.md.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { memory } from '../support/process.js';
import { startServer } from '../support/server.js';
import { within } from '../support/wait.js';
import { mebibytes, meterCpu, percent, percentile, print, printMachine, spread, verdict } from './figures.js';
import { readOptions } from './options.js';
import { Players } from './players.js';

const options = readOptions({
  bots: [50, 'Games against the top level'],
  reviews: [10, 'Reviews under way at any time'],
  seconds: [60, 'Seconds to measure, alone and again beside them'],
});
const movesPerSecond = 20;

const server = await startServer(null, { flags: ['--rate-limit', '0'] });
const players = await Players.sitDown(server, { seed: 1 });

async function measure() {
  const readCpu = meterCpu({ server: server.pid });
  const first = performance.now();
  const latencies = [];
  const schedule = { first, interval: 1000 / movesPerSecond, end: first + 1000 * options.seconds };
  await players.play(schedule, (due, _, told) => latencies.push(told - due));
  return { latencies, cpu: readCpu(), peak: memory(server.pid).peak };
}

const quiet = await measure();
const learners = fork(new URL('coach-load.js', import.meta.url), [server.socketUrl, options.bots, options.reviews]);
await within(once(learners, 'message'), 'the learners to start');
const busy = await measure();
learners.send('stop');
const [{ botWaits, reviewWaits, reviews }] = await within(once(learners, 'message'), 'the learners to stop');
players.leave();
await server.stop();

printMachine();
for (const [name, { latencies, cpu, peak }] of Object.entries({ alone: quiet, 'beside thinking': busy })) {
  print(name, `${latencies.length} moves: ${spread(latencies)}`);
  print('  server', `${percent(cpu.server)}, peak memory ${mebibytes(peak)}`);
  print('  rest of the machine', percent(cpu.others));
}
const waits = (times) => (times.length > 0 ? `${times.length}, after ${spread(times)}` : 'none yet');
print("bots' moves", waits(botWaits));
print('reviews shown', waits(reviewWaits));
print('reviews finished', reviews);
const allowed = Math.max(20, 2 * percentile(quiet.latencies, 0.99));
print('p99 target', `${verdict(percentile(busy.latencies, 0.99) <= allowed)}: at most ${allowed.toFixed(1)} ms`);
