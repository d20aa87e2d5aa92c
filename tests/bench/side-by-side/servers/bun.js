// Kalah on Bun's own WebSocket server. Each table is a topic, which is Bun's quickest way to tell an audience.
/* global Bun */
import { hangUp, serve } from './tables.js';

class Player {
  tables = new Set();
  socket = null;

  onFollow(code) {
    this.socket.subscribe(code);
  }

  onLeave(code) {
    this.socket.unsubscribe(code);
  }

  tellAll(table, text) {
    server.publish(table.code, text);
  }
}

const server = Bun.serve({
  hostname: '127.0.0.1',
  port: 0,
  fetch: (request) => void server.upgrade(request, { data: new Player() }),
  websocket: {
    maxPayloadLength: 4096,
    open: (socket) => void (socket.data.socket = socket),
    message(socket, text) {
      const answer = serve(socket.data, text);
      if (answer) socket.send(answer);
    },
    close: (socket) => hangUp(socket.data),
  },
});
console.log(`listening on http://127.0.0.1:${server.port}`);
