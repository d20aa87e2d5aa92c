// A host's desk on a slow link, during a large Swiss event: how much it is sent, and how soon an action shows.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../support/server.js';
import { Screen } from './event-clients.js';
import { percentile, print, printMachine } from './figures.js';
import { LargeEvent } from './large-event.js';
import { readOptions } from './options.js';
import { lengthOf, timed } from './other-tables.js';

const options = readOptions({
  guests: [1000, 'Guests, made even'],
  rounds: [3, 'Rounds'],
  seconds: [15, 'How long the results of each round take to come in'],
  kilobits: [1600, 'The link’s speed towards the desk'],
  delay: [150, 'Its round trip, in milliseconds'],
  whole: [0, '1 makes the desk ask for whole messages, as an older program would'],
});

/** Passes bytes on no faster than the link would. The whole round trip is added on the way to the server. */
async function slowLinkTo(server) {
  async function* throttled(chunks) {
    let freeAt = 0;
    for await (const chunk of chunks) {
      freeAt = Math.max(freeAt, performance.now()) + (8 * chunk.length) / options.kilobits;
      await sleep(freeAt - performance.now());
      yield chunk;
    }
  }
  const link = createServer({ noDelay: true }, (desk) => {
    const upstream = connect({ port: server.port, host: '127.0.0.1', noDelay: true });
    desk.on('data', (bytes) => setTimeout(() => upstream.write(bytes), options.delay));
    // The desk itself reports a lost connection.
    pipeline(upstream, throttled, desk).catch(() => {});
  });
  await once(link.listen(0, '127.0.0.1').unref(), 'listening');
  return { socketUrl: `ws://127.0.0.1:${link.address().port}/ws` };
}

printMachine();
const server = await startServer(null, { flags: ['--rate-limit', '0'] });
const event = await LargeEvent.open(server, { format: 'swiss', rounds: 30 }, 2 * Math.ceil(options.guests / 2));
const desk = await new Screen().arrive(await slowLinkTo(server), 'the slow desk');
const opening = await timed(() => event.host('open', { changes: !options.whole }, desk));
const [starts, actions] = [[], []];
const bytesBefore = desk.traffic.bytes;

const evening = await timed(async () => {
  for (let round = 1; round <= options.rounds; round++) {
    const [tables, start] = await Promise.all([
      event.startRound(desk),
      timed(() => desk.sees((view) => view.round === round)),
    ]);
    starts.push(lengthOf(start));
    const gap = (1000 * options.seconds) / tables.length;
    let playing = true;
    const results = Promise.all(tables.map((table, index) => sleep(index * gap).then(() => event.finish(table))));
    results.then(() => (playing = false));
    while (playing) {
      await sleep((1000 * options.seconds) / 20);
      actions.push(lengthOf(await timed(() => event.host('announce', { text: `Number ${actions.length}` }, desk))));
    }
  }
});

const rate = (desk.traffic.bytes - bytesBefore) / lengthOf(evening);
const shown = JSON.stringify((await event.host('announce', { text: 'Good night' }, desk)).desk);
if (shown !== JSON.stringify((await event.host('open')).desk)) throw new Error('The slow desk has gone wrong');
desk.leave();
event.leave();
await server.stop();

const inSeconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
print('opening the desk', inSeconds(lengthOf(opening)));
print('starting a round', starts.map(inSeconds).join(', '));
print(
  'another action',
  `median ${inSeconds(percentile(actions, 0.5))}, slowest ${inSeconds(Math.max(...actions))}, of ${actions.length}`,
);
print('sent to the desk', `${rate.toFixed(0)} KB a second`);
