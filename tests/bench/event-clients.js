// The screens of an event: a desk, a wall and guests' phones. They count what they are sent, and skip the test client's
// schema check and its record of every message. An exception here ends the benchmark: its figures would mean nothing.
import { once } from 'node:events';
import WebSocket from 'ws';
import { listFiller } from '../../web-client/event/list-changes.js';

export class Screen {
  /** What it has been sent: in all, and as `event`. */
  traffic = { messages: 0, bytes: 0, eventMessages: 0, eventBytes: 0 };
  /** The latest `event`. */
  view = null;
  #answers = new Map();
  #fillLists = listFiller();
  #nextId = 1;
  #awaited = null;
  #leaving = false;

  async arrive(server, name) {
    this.socket = new WebSocket(server.socketUrl, { perMessageDeflate: false });
    this.socket.on('close', (code) => {
      if (!this.#leaving) throw new Error(`The server dropped ${name} with code ${code}`);
    });
    this.socket.on('message', (data) => this.#receive(data));
    await once(this.socket, 'open');
    await this.ask({ type: 'hello', protocol: 1, name });
    return this;
  }

  ask(request) {
    const id = this.#nextId++;
    this.socket.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve) => this.#answers.set(id, resolve));
  }

  /** Gives the moment when `holds` is true of its view. */
  sees(holds) {
    if (holds(this.view)) return Promise.resolve(performance.now());
    return new Promise((resolve) => (this.#awaited = { holds, resolve }));
  }

  /** Called with each message. */
  hear() {}

  leave() {
    this.#leaving = true;
    this.socket.terminate();
  }

  #receive(data) {
    const message = JSON.parse(data);
    if (message.type === 'error') throw new Error(`The server refused a request: ${data}`);
    this.#fillLists(message);
    this.traffic.messages++;
    this.traffic.bytes += data.length;
    if (message.type === 'event') {
      this.traffic.eventMessages++;
      this.traffic.eventBytes += data.length;
      this.view = message;
      if (this.#awaited?.holds(message)) {
        this.#awaited.resolve(performance.now());
        this.#awaited = null;
      }
    }
    this.hear(message);
    this.#answers.get(message.re)?.(message);
    this.#answers.delete(message.re);
  }
}

/** Every game is the same game, so that rooms of different sizes can be compared. */
export class Phone extends Screen {
  #game = null;

  constructor(thinkMs) {
    super();
    this.thinkMs = thinkMs;
  }

  /** Asks a mixer for another meeting. */
  ready(again = false) {
    return this.ask({ type: 'guest', event: this.view.event, action: 'ready', again });
  }

  /** Sits down where it was called, and plays until the event has the result. */
  async play() {
    const { table, history } = this.view.you;
    await new Promise((finish) => {
      this.#game = { table, finish, movedAt: -1 };
      this.ask({ type: 'join', table });
    });
    await this.ask({ type: 'leave', table });
    await this.sees(({ you }) => you.history.length > history.length);
    if (this.view.you.history.at(-1).how !== 'played') throw new Error(`A game was lost: ${JSON.stringify(this.view)}`);
  }

  hear(message) {
    const { type, you, status, position, legal } = message;
    if (type === 'event' && you.why === 'met_them_all' && !you.again) this.ready(true);
    const game = this.#game;
    if ((type !== 'table' && type !== 'sown') || message.table !== game?.table) return;
    game.seat ??= you;
    const ply = type === 'sown' ? message.ply + 1 : message.ply;
    if (status === 'over') game.finish();
    if (status !== 'playing' || position.turn !== game.seat || ply <= game.movedAt) return;
    game.movedAt = ply;
    setTimeout(() => this.ask({ type: 'sow', table: game.table, ply, move: legal[ply % legal.length] }), this.thinkMs);
  }
}
