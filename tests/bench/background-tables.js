// Plays at ordinary tables for other-tables.js, in its own process so that simulating the guests cannot delay it. It plays
// until it is sent a message, and answers with each move's due time since the epoch, and its latency.
import { Players } from './players.js';

// Many slow tables sample as often as one fast one, and a stall does not leave them behind for long.
const tableCount = 25;
const interval = 500;

const server = { socketUrl: process.argv[2] };
const tables = await Promise.all(Array.from({ length: tableCount }, (_, seed) => Players.sitDown(server, { seed })));
let stopped = false;
process.once('message', () => (stopped = true));
process.send('seated');

const moves = [];
const record = (due, _, told) => moves.push({ due: performance.timeOrigin + due, latency: told - due });
const start = performance.now();

async function keepPlaying(players, index) {
  for (let due = start + (index * interval) / tableCount; !stopped; due += interval) {
    await players.play({ first: due, interval, end: due + 1 }, record);
  }
  players.leave();
}

await Promise.all(tables.map(keepPlaying));
process.send(moves, () => process.disconnect());
