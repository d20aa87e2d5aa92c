// What one more result costs in the last round of a very large event, against the first, and what other tables feel.
// They are also timed while the event is paired, loaded and deleted.
import { setTimeout as sleep } from 'node:timers/promises';
import { mainThreadSeconds } from '../support/process.js';
import { startServer } from '../support/server.js';
import { Screen } from './event-clients.js';
import { percentile, print, printMachine } from './figures.js';
import { LargeEvent } from './large-event.js';
import { readOptions } from './options.js';
import { lengthOf, startOtherTables, timed } from './other-tables.js';

const SIZES = {
  mixer: { guests: 1000, rounds: 40 },
  round_robin: { guests: 200, rounds: 199 },
  swiss: { guests: 1500, rounds: 30 },
};
const options = readOptions({
  formats: [Object.keys(SIZES), 'Which to hold'],
  scale: [1, 'Multiplies the numbers of guests and rounds'],
  results: [20, 'Results to measure in each of the two rounds, and as many again beside other tables'],
  gap: [250, 'Milliseconds between those results'],
});

async function slowestMoveDuring(server, work) {
  const others = await startOtherTables(server);
  const period = await timed(() => Promise.all([work(), sleep(options.gap)]));
  return Math.max(...(await others.stop())(period));
}

/** Seats a round, and measures some of its results one at a time. The rest then come together. */
async function measureRound(server, event) {
  let tables;
  const pairing = await slowestMoveDuring(server, () => event.pairEveryone());
  const seating = await slowestMoveDuring(server, async () => (tables = await event.seatEveryone()));
  const count = Math.min(options.results, Math.floor(tables.length / 3));
  async function finishSome() {
    await Promise.all(
      tables.splice(0, count).map((table, index) => sleep(index * options.gap).then(() => event.finish(table))),
    );
    await sleep(options.gap);
  }
  // Everyone must first have heard of the sitting down, and the last round's tables must have left memory.
  await sleep(16 * options.gap);
  const before = mainThreadSeconds(server.pid);
  await finishSome();
  const cpuMs = (1000 * (mainThreadSeconds(server.pid) - before)) / count;

  const others = await startOtherTables(server);
  const busy = await timed(finishSome);
  const p99 = percentile((await others.stop())(busy), 0.99);
  await event.finishAll(tables);
  return { cpuMs, p99, pairing, seating };
}

async function quietP99(server) {
  const others = await startOtherTables(server);
  const quiet = await timed(() => sleep(options.results * options.gap));
  return percentile((await others.stop())(quiet), 0.99);
}

printMachine();
for (const format of options.formats) {
  const guests = 2 * Math.max(3, Math.round((SIZES[format].guests * options.scale) / 2));
  const rounds = Math.max(2, Math.round(SIZES[format].rounds * options.scale));
  const server = await startServer(null, { flags: ['--rate-limit', '0'] });
  const quiet = await quietP99(server);
  const event = await LargeEvent.open(server, { format, rounds: SIZES.swiss.rounds }, guests);
  const early = await measureRound(server, event);
  for (let round = 2; round < rounds; round++) await event.finishAll(await event.startRound());
  const late = await measureRound(server, event);
  event.leave();
  await server.restart();
  const desk = await new Screen().arrive(server, 'the desk');
  const waits = {};
  const ask = (action) => async () => (waits[action] = lengthOf(await timed(() => event.host(action, {}, desk))));
  const loading = await slowestMoveDuring(server, ask('open'));
  const deleting = await slowestMoveDuring(server, ask('delete'));
  desk.leave();
  await server.stop();

  print(format, `${guests} guests, ${(rounds * guests) / 2} meetings`);
  const ratio = (late.cpuMs / early.cpuMs).toFixed(2);
  print('  CPU for a result', `${early.cpuMs.toFixed(2)} ms early, ${late.cpuMs.toFixed(2)} ms late: ${ratio} times`);
  print(
    '  other tables’ p99',
    `${quiet.toFixed(1)} ms quiet, ${early.p99.toFixed(1)} ms early, ${late.p99.toFixed(1)} ms late`,
  );
  const stalls = Object.entries({ pairing: late.pairing, seating: late.seating, loading, deleting });
  print('  their slowest move', stalls.map(([what, ms]) => `${ms.toFixed(0)} ms ${what}`).join(', '));
  print('  the host waits', `${waits.open.toFixed(0)} ms to open it, ${waits.delete.toFixed(0)} ms to delete it`);
}
