// A Swiss event and a mixer, with the server's usual limits: how soon guests are in and paired, what that costs other
// tables, and how much each guest is sent in rooms of different sizes.
import { setTimeout as sleep } from 'node:timers/promises';
import { memory } from '../support/process.js';
import { startServer } from '../support/server.js';
import { within } from '../support/wait.js';
import { Phone, Screen } from './event-clients.js';
import { mebibytes, meterCpu, percent, print, printMachine, spread, verdict } from './figures.js';
import { readOptions } from './options.js';
import { lengthOf, startOtherTables, timed } from './other-tables.js';

const options = readOptions({
  guests: [1000, 'Guests in the large room, made even. Rooms of 10 and 100 are compared with it, if smaller.'],
  games: [3, 'Games for each guest'],
  think: [500, 'Milliseconds before each move'],
  stroll: [5, 'Seconds over which the guests of any room sit down, once all are called'],
  quiet: [5, 'Seconds to measure the other tables before the guests come'],
});
const guests = 2 * Math.ceil(options.guests / 2);
const targets = { joinMs: 10_000, pairMs: 2000, trafficGrowth: 0.1 };

const timedWithin = (work, what) => timed(() => within(work(), what));

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Runs a whole event. Gives its periods of `joining`, `pairing` and `playing`, and its screens. */
async function host(server, format, size) {
  const [desk, wall] = [await new Screen().arrive(server, 'the desk'), await new Screen().arrive(server, 'the wall')];
  const created = await desk.ask({ type: 'create_event', title: 'Benchmark', format, rounds: options.games });
  const { event, host_secret: secret } = created;
  await wall.ask({ type: 'watch_event', event });

  const phones = Array.from({ length: size }, () => new Phone(options.think));
  const everyone = (act) => Promise.all(phones.map(act));
  const join = async (phone, index) => {
    await phone.arrive(server, `Guest ${String(index).padStart(4, '0')}`);
    await phone.ask({ type: 'join_event', event });
  };
  const strollAndPlay = (phone, index) => sleep((1000 * options.stroll * index) / size).then(() => phone.play());
  const periods = {
    joining: [await timedWithin(() => everyone(join), 'the guests to join')],
    pairing: [],
    playing: [],
  };

  for (let game = 1; game <= options.games; game++) {
    const pair = () =>
      Promise.all([
        format === 'mixer' && game > 1
          ? everyone((phone) => phone.ready())
          : desk.ask({ type: 'host', event, secret, action: 'start_round' }),
        everyone((phone) => phone.sees(({ you }) => you.table)),
      ]);
    periods.pairing.push(await timedWithin(pair, 'every guest to be called'));
    periods.playing.push(await timedWithin(() => everyone(strollAndPlay), 'the games to end'));
  }

  const { standings } = (await desk.ask({ type: 'host', event, secret, action: 'open' })).desk;
  if (sum(standings.map(({ points }) => points)) !== (size * options.games) / 2) {
    throw new Error('The standings do not count every game once');
  }
  for (const screen of [desk, wall, ...phones]) screen.leave();
  return { periods, desk, wall, phones };
}

/** The same, beside ordinary tables. Adds their latencies in each kind of period. */
async function hostBesideTables(server, format) {
  const bystanders = await startOtherTables(server);
  const quiet = [await timedWithin(() => sleep(1000 * options.quiet), 'the quiet to pass')];
  const readCpu = meterCpu({ server: server.pid, generator: process.pid, bystanders: bystanders.pid });
  const run = await host(server, format, guests);
  const cpu = readCpu();
  const during = await bystanders.stop();
  const kinds = Object.entries({ quiet, ...run.periods });
  const latencies = kinds.map(([kind, periods]) => [kind, during(...periods)]);
  return { ...run, cpu, latencies, peak: memory(server.pid).peak };
}

async function onANewServer(run) {
  const server = await startServer(null);
  const outcome = await run(server);
  await server.stop();
  return outcome;
}

const meanTraffic = ({ phones }, kind) => sum(phones.map(({ traffic }) => traffic[kind])) / phones.length;

function printTimes({ periods, latencies, cpu, peak }) {
  const [joining] = periods.joining.map(lengthOf);
  const pairing = periods.pairing.map(lengthOf);
  print('  joining', `${joining.toFixed(0)} ms: ${verdict(joining <= targets.joinMs)}`);
  const each = pairing.map((time) => time.toFixed(0)).join(', ');
  print('  each pairing', `${each} ms: ${verdict(Math.max(...pairing) < targets.pairMs)}`);
  print('  other tables', 'latency of a move');
  for (const [kind, samples] of latencies) {
    print(`    while ${kind}`, `${samples.length} moves${samples.length > 0 ? `: ${spread(samples)}` : ''}`);
  }
  print('  server', `${percent(cpu.server)} for ${cpu.seconds.toFixed(0)} s, peak memory ${mebibytes(peak)}`);
  print('  generator CPU', percent(cpu.generator));
  print('  rest of the machine', percent(cpu.others));
}

function printTraffic(rooms) {
  for (const room of rooms) {
    const amount = (bytes, messages) =>
      `${meanTraffic(room, bytes).toFixed(0)} bytes in ${meanTraffic(room, messages).toFixed(1)} messages`;
    const most = Math.max(...room.phones.map(({ traffic }) => traffic.bytes));
    const ofEvents = amount('eventBytes', 'eventMessages');
    print(
      `  a guest of ${room.phones.length}`,
      `${amount('bytes', 'messages')} (as event: ${ofEvents}), at most ${most} bytes`,
    );
  }
  const large = rooms.at(-1);
  for (const screen of ['desk', 'wall']) {
    const { bytes, messages } = large[screen].traffic;
    print(`  the ${screen}`, `${mebibytes(bytes / 2 ** 20)} in ${messages} messages`);
  }
  // Moves are most of the traffic, and would hide a growth in the rest.
  const kinds = ['bytes', 'messages', 'eventBytes', 'eventMessages'];
  const growth = Math.max(...kinds.map((kind) => meanTraffic(large, kind) / meanTraffic(rooms[0], kind) - 1));
  print(
    '  flat traffic target',
    `${verdict(growth <= targets.trafficGrowth)}: grew ${(100 * growth).toFixed(1)}% at most`,
  );
}

printMachine();
for (const format of ['swiss', 'mixer']) {
  const smaller = [10, 100].filter((size) => size < guests);
  const rooms = await Promise.all(smaller.map((size) => onANewServer((server) => host(server, format, size))));
  const large = await onANewServer((server) => hostBesideTables(server, format));
  print(format, `${guests} guests, ${options.games} games each`);
  printTimes(large);
  printTraffic([...rooms, large]);
}
