// Runs each job at one size and at ten times that size, and compares the server's CPU time and memory.
// See docs/development/performance.md.
import { quietOwareMoves } from '../support/long-game.js';
import { cpuSeconds, memory } from '../support/process.js';
import { startServer } from '../support/server.js';
import { Screen } from './event-clients.js';
import { print, printMachine } from './figures.js';
import { LargeEvent } from './large-event.js';
import { readOptions } from './options.js';

async function holdEvent(server, format, guests, rounds) {
  const event = await LargeEvent.open(server, { format, rounds: 30 }, 2 * Math.ceil(guests / 2));
  for (let round = 0; round < rounds; round++) await event.finishAll(await event.startRound());
  return [event];
}

async function playWatched(server, moves, watcherCount) {
  const player = await new Screen().arrive(server, 'the player');
  const { table } = await player.ask({ type: 'create', game: 'oware', opponent: 'local' });
  async function watch() {
    const watcher = await new Screen().arrive(server, 'a watcher');
    await watcher.ask({ type: 'watch', table });
    return watcher;
  }
  const watchers = [];
  while (watchers.length < watcherCount) watchers.push(await watch());
  for (const [ply, move] of quietOwareMoves(moves).entries()) await player.ask({ type: 'sow', table, ply, move });
  // The answer to a ping follows everything that was sent before it.
  await Promise.all(watchers.map((watcher) => watcher.ask({ type: 'ping' })));
  return [player, await watch(), ...watchers];
}

/** Each has its smaller size, and a function that does the job and gives the screens to close. */
const JOBS = {
  'mixer-guests': [100, (server, size) => holdEvent(server, 'mixer', size, 5)],
  'swiss-guests': [150, (server, size) => holdEvent(server, 'swiss', size, 5)],
  rounds: [10, (server, size) => holdEvent(server, 'mixer', Math.ceil(200 * options.scale) + 2, size)],
  moves: [399, (server, size) => playWatched(server, size, 0)],
  watchers: [500, (server, size) => playWatched(server, 40, size)],
};
const options = readOptions({
  jobs: [Object.keys(JOBS), 'Which to run'],
  scale: [1, 'Multiplies every size'],
});

async function costOf(job, size) {
  const server = await startServer(null, { flags: ['--rate-limit', '0'] });
  const [cpuBefore, memoryBefore] = [cpuSeconds(server.pid), memory(server.pid).peak];
  const screens = await job(server, size);
  const cost = { ms: 1000 * (cpuSeconds(server.pid) - cpuBefore), MiB: memory(server.pid).peak - memoryBefore };
  for (const screen of screens) screen.leave();
  await server.stop();
  return cost;
}

printMachine();
for (const name of options.jobs) {
  const [usualSize, job] = JOBS[name];
  const size = Math.ceil(usualSize * options.scale);
  const [small, large] = [await costOf(job, size), await costOf(job, 10 * size)];
  const compared = (unit) =>
    `${small[unit].toFixed(1)} and ${large[unit].toFixed(1)} ${unit} (${(large[unit] / small[unit]).toFixed(1)} times)`;
  print(name, `${size} and ${10 * size}: CPU ${compared('ms')}, growth of peak memory ${compared('MiB')}`);
}
