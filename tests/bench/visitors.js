// Visitors who watch an evening: what each is sent, and what they cost its players. The same evening is played twice,
// first alone. The visitors run in a process of their own at the lowest priority, so that they do not delay the players'
// timing.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../support/server.js';
import { Phone, Screen } from './event-clients.js';
import { meterCpu, percent, percentile, print, printMachine, spread, verdict } from './figures.js';
import { readOptions } from './options.js';

const options = readOptions({
  guests: [200, 'Guests, made even'],
  visitors: [2000, 'Visitors, in equal numbers of each kind'],
  rounds: [2, 'Rounds of a Swiss event'],
  think: [1000, 'Milliseconds before each move'],
});
const guests = 2 * Math.ceil(options.guests / 2);
const targets = { growth: 2, p99Ms: 20 };

const boardsOnAPhone = 4;
const kinds = {
  'a page of boards': (index) => ({ show: 'games', page: 1 + (index % 3) }),
  'the best game': () => ({ show: 'game' }),
  'one player': (index) => ({ show: 'game', guest: 1 + (index % guests) }),
  'the standings': () => ({ show: 'standings' }),
};

class TimedPhone extends Phone {
  latencies = [];

  async ask(request) {
    const sent = performance.now();
    const answer = await super.ask(request);
    if (request.type === 'sow') this.latencies.push(performance.now() - sent);
    return answer;
  }
}

/** Watches the tables on its screen, as the page does, and counts messages about any other. */
class Visitor extends Screen {
  strays = 0;
  #shown = new Set();
  #leaving = new Set();

  hear(message) {
    if (message.type !== 'event_view') {
      if (message.table && !this.#shown.has(message.table) && !this.#leaving.has(message.table)) this.strays++;
      return;
    }
    const shown = new Set(message.meetings.flatMap(({ table }) => table ?? []).slice(0, boardsOnAPhone));
    for (const table of this.#shown) {
      if (shown.has(table)) continue;
      this.#leaving.add(table);
      this.ask({ type: 'leave', table }).then(() => this.#leaving.delete(table));
    }
    for (const table of shown) if (!this.#shown.has(table)) this.ask({ type: 'watch', table });
    this.#shown = shown;
  }
}

async function runVisitors() {
  setPriority(19);
  const [{ socketUrl, event }] = await once(process, 'message');
  const crowds = Object.keys(kinds).map(() => []);
  for (let index = 0; index < options.visitors / crowds.length; index++) {
    const arrivals = Object.values(kinds).map(async (viewOf, kind) => {
      const visitor = await new Visitor().arrive({ socketUrl }, 'a visitor');
      await visitor.ask({ type: 'view_event', event, ...viewOf(index) });
      crowds[kind].push(visitor);
    });
    await Promise.all(arrivals);
  }
  process.send('watching');
  await once(process, 'message');
  process.send(
    crowds.map((crowd) => crowd.map(({ traffic, strays }) => ({ ...traffic, strays }))),
    () => process.exit(),
  );
}

async function playEvening(watched) {
  const server = await startServer(null);
  const desk = await new Screen().arrive(server, 'the desk');
  const created = await desk.ask({
    type: 'create_event',
    title: 'Benchmark',
    format: 'swiss',
    rounds: options.rounds + 1,
  });
  const { event, host_secret: secret, watch } = created;
  const phones = Array.from({ length: guests }, () => new TimedPhone(options.think));
  for (const [index, phone] of phones.entries()) {
    await phone.arrive(server, `Guest ${String(index).padStart(4, '0')}`);
    await phone.ask({ type: 'join_event', event });
  }
  const crowd = watched ? fork(new URL(import.meta.url), process.argv.slice(2)) : null;
  const askCrowd = async (message) => crowd?.send(message) && (await once(crowd, 'message'))[0];
  await askCrowd({ socketUrl: server.socketUrl, event: watch });

  const readCpu = meterCpu({ server: server.pid });
  for (let round = 1; round <= options.rounds; round++) {
    await desk.ask({ type: 'host', event, secret, action: 'start_round' });
    const play = async (phone, index) => {
      await phone.sees(({ you }) => you.table);
      await sleep((5 * options.think * index) / guests);
      await phone.play();
    };
    await Promise.all(phones.map(play));
  }
  const cpu = readCpu();
  const crowds = await askCrowd('report');
  for (const screen of [desk, ...phones]) screen.leave();
  await server.stop();
  return { latencies: phones.flatMap(({ latencies }) => latencies), cpu, crowds };
}

async function compare() {
  printMachine();
  const [alone, watched] = [await playEvening(false), await playEvening(true)];
  for (const [label, { latencies, cpu }] of Object.entries({ alone, watched })) {
    print(label, `${latencies.length} moves: ${spread(latencies)}; server ${percent(cpu.server)}`);
  }
  for (const [index, kind] of Object.keys(kinds).entries()) {
    const crowd = watched.crowds[index];
    const rate = (field) => crowd.reduce((sum, sent) => sum + sent[field], 0) / crowd.length / watched.cpu.seconds;
    print(`  ${kind}`, `${rate('bytes').toFixed(0)} bytes in ${rate('messages').toFixed(1)} messages a second`);
  }
  print('only what is shown', verdict(watched.crowds.flat().every(({ strays }) => strays === 0)));
  const [quiet, busy] = [alone, watched].map(({ latencies }) => percentile(latencies, 0.99));
  print("players' p99", verdict(busy <= Math.max(targets.growth * quiet, targets.p99Ms)));
}

await (process.send ? runVisitors() : compare());
