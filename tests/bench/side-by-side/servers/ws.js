// Kalah on nothing but `ws`.
import { WebSocket, WebSocketServer } from 'ws';
import { hangUp, serve } from './tables.js';

class Player extends WebSocket {
  tables = new Set();

  tellAll(table, text) {
    const frame = Buffer.from(text);
    for (const viewer of table.audience) viewer.send(frame, { binary: false });
  }
}

const options = { host: '127.0.0.1', port: 0, backlog: 4096, maxPayload: 4096, perMessageDeflate: false };
const server = new WebSocketServer({ ...options, WebSocket: Player }, () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);
server.on('connection', (player) => {
  player.on('message', (data) => {
    const answer = serve(player, data);
    if (answer) player.send(answer);
  });
  player.on('error', () => {});
  player.on('close', () => hangUp(player));
});
