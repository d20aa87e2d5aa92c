// Kalah on Colyseus, with its state sync. A room plays game after game, which spares it a new connection for each.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { isLegal, opening, sow } from '../kalah.js';

// Left to itself, each room looks for changes twenty times a second. It can be made to send each move at once instead.
const AT_ONCE = process.argv[2] === 'at-once';
const OVER = -1;
const Board = schema({ holes: t.array('uint8'), turn: t.int8(), ply: t.uint16(), lastPit: t.uint8() }, 'Board');

class Kalah extends Room {
  state = new Board();
  seats = [];

  onCreate() {
    if (AT_ONCE) this.patchRate = 60_000;
    this.setUp();
    this.onMessage('sow', (client, { ply, pit }) => this.sow(client, ply, pit));
    this.onMessage('again', () => this.state.turn === OVER && this.setUp());
  }

  setUp() {
    this.show(opening(), { turn: 0, ply: 0 });
  }

  sow(client, ply, pit) {
    const [holes, seat] = [this.state.holes.toArray(), this.state.turn];
    if (this.seats[seat] !== client.sessionId || ply !== this.state.ply || !isLegal(holes, seat, pit)) {
      return client.error(1, 'That move is not legal.');
    }
    const { next } = sow(holes, seat, pit);
    this.show(holes, { turn: next ?? OVER, ply: ply + 1, lastPit: pit });
  }

  show(holes, rest) {
    holes.forEach((stones, hole) => (this.state.holes[hole] = stones));
    this.state.assign(rest);
    if (AT_ONCE) this.broadcastPatch();
  }

  onJoin(client) {
    if (this.seats.length < 2) this.seats.push(client.sessionId);
  }

  onDrop(client) {
    this.allowReconnection(client, 300);
  }
}

// Otherwise it closes idle connections just as the generator, coming back with a crowd, uses them again.
const http = createServer({ keepAliveTimeout: 600_000 });
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('kalah', Kalah);
await server.listen(0, '127.0.0.1', 4096);
console.log(`listening on http://127.0.0.1:${http.address().port}`);
