// What other tables feel while a large club opens its page and takes a correction, and how long those take.
import { setTimeout as sleep } from 'node:timers/promises';
import { Postgres } from '../support/postgres.js';
import { startServer } from '../support/server.js';
import { Screen } from './event-clients.js';
import { percentile, print, printMachine, verdict } from './figures.js';
import { LargeClub } from './large-club.js';
import { readOptions } from './options.js';
import { lengthOf, startOtherTables, timed } from './other-tables.js';

const options = readOptions({
  stores: [['sqlite', 'postgres'], 'Which to measure'],
  members: [2000, 'Of the club'],
  evenings: [500, 'That it has held'],
  guests: [40, 'At each evening; an even number'],
  rounds: [5, 'In each evening'],
  runs: [5, 'How often to measure each thing'],
  gap: [500, 'Other tables are timed for this many more milliseconds after each'],
});
const ALLOWED_STALL_MS = 50;

async function makeClub(server) {
  const club = await LargeClub.open(server, options.members);
  const newcomers = Math.ceil(options.members / options.evenings);
  if (newcomers > options.guests || options.guests > options.members) {
    throw new Error('Each evening needs room for its share of the members, and enough members to fill it.');
  }
  for (let evening = 0; evening < options.evenings; evening++) {
    const names = club.invite(options.guests, club.names.slice(evening * newcomers, (evening + 1) * newcomers));
    await club.hold({ format: 'swiss', rounds: options.rounds }, names);
  }
  return club;
}

/** Restarts the server and measures each thing once. Gives how long it took and the slowest move, by its name. */
async function measure(server, club, run) {
  club.desk.leave();
  await server.restart();
  club.desk = await new Screen().arrive(server, 'the desk');
  const visitor = await new Screen().arrive(server, 'a visitor');
  async function openPage() {
    const { members } = await visitor.ask({ type: 'open_club', club: club.code });
    if (members !== options.members) throw new Error(`The page has ${members} members`);
  }
  // Every rating since depends on the first evening, and none is worked out again until the page is opened.
  async function correct() {
    const [{ event, meetings }] = club.evenings;
    const [first] = meetings;
    first.result = first.result === 'south' ? 'north' : 'south';
    await club.host(event, 'settle', { meeting: first.meeting, result: first.result });
    await openPage();
  }
  const reports = [];
  const report = async () => reports.push(await club.host(club.code, 'report_club'));
  const things = {
    nothing: () => {},
    'the page, cold': openPage,
    'the page, warm': openPage,
    'the host’s page': report,
    'a correction': correct,
  };

  const others = await startOtherTables(server);
  const periods = [];
  for (const [name, work] of Object.entries(things)) {
    periods.push([name, await timed(work)]);
    await sleep(options.gap);
  }
  const movesDuring = await others.stop();
  await report();
  if (JSON.stringify(reports[0].table) === JSON.stringify(reports[1].table)) {
    throw new Error(`The correction in run ${run} changed nothing`);
  }
  visitor.leave();
  const slowestMove = ({ from, to }) => percentile(movesDuring({ from, to: to + options.gap }), 1);
  return Object.fromEntries(periods.map(([name, period]) => [name, [lengthOf(period), slowestMove(period)]]));
}

printMachine();
for (const store of options.stores) {
  const postgres = store === 'postgres' ? await new Postgres().create({ durable: true }) : null;
  const server = await startServer(null, { database: postgres?.newDatabase(), flags: ['--rate-limit', '0'] });
  const club = await makeClub(server);
  const runs = [];
  for (let run = 1; run <= options.runs; run++) runs.push(await measure(server, club, run));
  club.desk.leave();
  await server.stop();
  await postgres?.stop();

  const games = club.evenings.flatMap(({ meetings }) => meetings).length;
  print(store, `${options.members} members, ${options.evenings} evenings, ${games} games`);
  for (const name of Object.keys(runs[0])) {
    const [lengths, stalls] = [0, 1].map((column) => runs.map((figures) => figures[name][column]));
    const stall = Math.max(...stalls);
    const felt = `other tables’ slowest move ${stall.toFixed(0)} ms`;
    const took = `takes ${percentile(lengths, 0.5).toFixed(0)} ms; ${felt}: ${verdict(stall <= ALLOWED_STALL_MS)}`;
    print(`  ${name}`, name === 'nothing' ? felt : took);
  }
}
