// The flooder and the stalled readers of bad-neighbours.js. They have a process of their own, so that their work does
// not delay the honest players' measurements. The parent sends the honest table's code, and then "stop".
import { setPriority } from 'node:os';
import WebSocket from 'ws';

const [socketUrl, stalledReaders] = process.argv.slice(2);
const hello = JSON.stringify({ type: 'hello', protocol: 1 });
const counts = { floodMessages: 0, floodsClosed: 0, readersDropped: 0 };
let table;

// Lower this process's priority, since real clients would not use the server's processors.
setPriority(19);

/** Runs `behave` on a connection, and on a new one each time that the server ends it. */
function keepConnecting(counter, behave) {
  const socket = new WebSocket(socketUrl, { perMessageDeflate: false });
  socket.on('error', () => {});
  socket.on('open', () => {
    socket.send(hello);
    behave(socket);
  });
  socket.on('close', () => {
    counts[counter]++;
    keepConnecting(counter, behave);
  });
}

function flood(socket) {
  if (socket.readyState !== WebSocket.OPEN) return;
  const request = JSON.stringify({ type: 'watch', table });
  for (let sent = 1; sent < 100; sent++) socket.send(request);
  socket.send(request, () => setImmediate(flood, socket));
  counts.floodMessages += 100;
}

// It follows the honest game and, within the rate limit, keeps asking for snapshots that it never reads.
function stall(socket) {
  socket.pause();
  let watched = table;
  const timer = setInterval(() => {
    if (watched !== table) socket.send(JSON.stringify({ type: 'leave', table: watched }));
    watched = table;
    socket.send(JSON.stringify({ type: 'watch', table }), (error) => error && socket.terminate());
  }, 50);
  socket.on('close', () => clearInterval(timer));
}

process.once('message', (first) => {
  table = first;
  keepConnecting('floodsClosed', flood);
  // Spread out, so that their timers do not all fire together.
  for (let reader = 0; reader < Number(stalledReaders); reader++) {
    setTimeout(keepConnecting, reader * 10.5, 'readersDropped', stall);
  }
  process.on('message', (message) => {
    if (message === 'stop') process.send(counts, () => process.exit());
    else table = message;
  });
});
process.on('disconnect', () => process.exit());
process.send('ready');
