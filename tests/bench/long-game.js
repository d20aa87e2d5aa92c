// A crowd arrives at once to watch a very long game: how long other tables wait, and how much memory it takes.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { quietOwareMoves } from '../support/long-game.js';
import { mainThreadSeconds, memory } from '../support/process.js';
import { startServer } from '../support/server.js';
import { within } from '../support/wait.js';
import { Screen } from './event-clients.js';
import { mebibytes, print, printMachine } from './figures.js';
import { readOptions } from './options.js';
import { lengthOf, startOtherTables, timed } from './other-tables.js';

const options = readOptions({
  moves: [3999, 'The length of the game. Oware ends at 4,000 moves.'],
  watchers: [200, 'How many arrive'],
});

async function newWatcher(server) {
  const socket = new WebSocket(server.socketUrl, { perMessageDeflate: false, skipUTF8Validation: true });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', protocol: 1 }));
  await once(socket, 'message');
  return socket;
}

/** Gives the table's snapshot as bytes. Parsing them all would take the processor from the server. */
function watch(socket, table) {
  socket.send(JSON.stringify({ type: 'watch', table }));
  return new Promise((resolve) => socket.on('message', (bytes) => bytes.includes('"history"') && resolve(bytes)));
}

printMachine();
const server = await startServer(null, { flags: ['--rate-limit', '0'] });
const player = await new Screen().arrive(server, 'the player');
const { table } = await player.ask({ type: 'create', game: 'oware', opponent: 'local' });
for (const [ply, move] of quietOwareMoves(options.moves).entries()) await player.ask({ type: 'sow', table, ply, move });
const watchers = await Promise.all(Array.from({ length: options.watchers }, () => newWatcher(server)));

const others = await startOtherTables(server);
const quiet = await timed(() => sleep(1000));
const [cpuBefore, memoryBefore] = [mainThreadSeconds(server.pid), memory(server.pid).peak];
let snapshots;
const arrival = await timed(async () => {
  snapshots = await within(Promise.all(watchers.map((socket) => watch(socket, table))), 'every snapshot');
  await sleep(100);
});
const [cpu, growth] = [mainThreadSeconds(server.pid) - cpuBefore, memory(server.pid).peak - memoryBefore];
const during = await others.stop();
for (const bytes of [snapshots[0], snapshots.at(-1)]) {
  if (JSON.parse(bytes).history.length !== options.moves) throw new Error('A snapshot lacks moves');
}
for (const socket of watchers) socket.terminate();
player.leave();
await server.stop();

print('each snapshot', mebibytes(snapshots[0].length / 2 ** 20));
print('all have it after', `${lengthOf(arrival).toFixed(0)} ms, with ${(1000 * cpu).toFixed(0)} ms of CPU`);
print('peak memory grew by', mebibytes(growth));
const slowest = (period) => `${Math.max(...during(period)).toFixed(1)} ms`;
print('other tables’ slowest', `${slowest(quiet)} before, ${slowest(arrival)} meanwhile`);
