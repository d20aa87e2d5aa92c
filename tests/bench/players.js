// Two players who play game after game to a schedule. They skip the test client's schema check and its record of
// every message, which would cost more than the server does, but they verify each move.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { holesAfter } from '../support/game.js';

class Player {
  #expected = null;
  #leaving = false;

  static async arrive(server) {
    const player = new Player(new WebSocket(server.socketUrl, { perMessageDeflate: false }));
    await once(player.socket, 'open');
    await player.ask({ type: 'hello', protocol: 1, name: 'Player' });
    return player;
  }

  constructor(socket) {
    this.socket = socket;
    // An exception here ends the benchmark: its figures would mean nothing.
    socket.on('close', (code) => {
      if (!this.#leaving) throw new Error(`The server dropped a player with code ${code}`);
    });
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.type === 'error') throw new Error(`The server refused a player: ${data}`);
      if (message.re === undefined && message.type !== 'sown') return;
      if (!this.#expected) throw new Error(`A player was told something twice: ${data}`);
      this.#expected(message);
      this.#expected = null;
    });
  }

  /** The next answer or move. */
  hear() {
    return new Promise((resolve) => (this.#expected = resolve));
  }

  ask(request) {
    this.socket.send(JSON.stringify({ ...request, id: 1 }));
    return this.hear();
  }

  leave() {
    this.#leaving = true;
    this.socket.terminate();
  }
}

export class Players {
  /** Called with each new table's code. */
  onTable = () => {};
  #random;

  /** `seed` fixes the moves that they choose. */
  static async sitDown(server, { seed, northOn = server }) {
    const players = new Players(await Player.arrive(server), await Player.arrive(northOn), seed);
    await players.newTable();
    return players;
  }

  constructor(south, north, seed) {
    Object.assign(this, { south, north });
    this.#random = seed;
  }

  async newTable() {
    const { south, north } = this;
    if (this.table) await Promise.all([south, north].map((player) => player.ask({ type: 'leave', table: this.table })));
    this.table = (await south.ask({ type: 'create', game: 'kalah' })).table;
    this.state = await north.ask({ type: 'join', table: this.table });
    this.ply = 0;
    this.onTable(this.table);
  }

  /** Makes a move, and gives the moment when both players had been told of it. */
  async move() {
    const { position, legal } = this.state;
    this.#random = (Math.imul(this.#random, 1664525) + 1013904223) >>> 0;
    const move = legal[(this.#random >>> 16) % legal.length];
    const [mover, other] = position.turn === 'south' ? [this.south, this.north] : [this.north, this.south];
    const copies = await Promise.all([
      mover.ask({ type: 'sow', table: this.table, ply: this.ply, move }),
      other.hear(),
    ]);
    const told = performance.now();

    for (const sown of copies) {
      const holes = holesAfter(sown.position);
      const addsUp = holesAfter(position, sown.steps).every((stones, hole) => stones === holes[hole]);
      if (!addsUp || sown.table !== this.table || sown.ply !== this.ply || sown.move !== move) {
        throw new Error(`A wrong answer to ${move} in ${JSON.stringify(position)}: ${JSON.stringify(sown)}`);
      }
    }
    this.state = copies[0];
    this.ply++;
    return told;
  }

  /**
   * Moves at `first`, then every `interval` ms until `end`, and calls `record(due, sent, told)` for each. A move that
   * is held up by the one before keeps its due time, so that a stall counts in full. With an interval of 0, each move
   * is due as soon as the last is answered.
   */
  async play({ first, interval, end }, record) {
    for (let due = first; due < end; due = interval ? due + interval : performance.now()) {
      while (performance.now() < due) await sleep(due - performance.now());
      const sent = performance.now();
      record(due, sent, await this.move());
      if (this.state.status === 'over') await this.newTable();
    }
  }

  leave() {
    this.south.leave();
    this.north.leave();
  }
}
