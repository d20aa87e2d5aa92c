// Someone who plays on through any trouble, with the web client's own way of keeping a connection.
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { Connection } from '../../web-client/net/connection.js';

const time = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, act) {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  },
};
const passing = ['offline', 'unavailable'];

export class ReconnectingPlayer {
  /** The newest of each kind. `game` has `ply` as the next move's. */
  game = null;
  event = null;
  /** When it last found its table again, after losing its connection. */
  backAt = null;
  losses = 0;
  #token;
  #opening = null;
  #table = null;
  #sowing = false;
  #gone = false;

  /** `log` is told of each move that it `asked` for or was `told` of, and each `fault`. `pause` gives ms to think. */
  constructor(server, log, pause) {
    Object.assign(this, { log, pause });
    this.connection = new Connection({
      openSocket: () =>
        new WebSocket(server.socketUrl, { perMessageDeflate: false })
          .on('error', () => {})
          // A page does not speak of a handover, but it counts here.
          .on('close', (code) => code === 1001 && this.#noteLoss()),
      introduce: () => ({ name: 'Regular', token: this.#token }),
      greeted: ({ type, token }) => {
        if (type === 'welcome' && token !== (this.#token ??= token)) log.fault('Someone lost their identity');
        return type === 'welcome';
      },
      time: { ...time, after: (ms, act) => time.after(ms, () => this.#gone || act()) },
      random: Math.random,
    });
    this.connection.received.listen((message) => this.#hear(message));
    this.connection.lost.listen(() => this.#noteLoss());
    this.connection.resumed.listen(() => this.#findPlaces());
    this.connection.connect();
  }

  /** Asks until the answer is not that the server is out of reach. */
  async insist(type, fields) {
    for (;;) {
      const answer = await this.connection.request(type, fields);
      if (!passing.includes(answer.code) || this.#gone) return answer;
      await sleep(250);
    }
  }

  async sitAt(table) {
    [this.#table, this.game] = [table, null];
    const answer = await this.insist('join', { table });
    if (answer.type === 'error' && !this.#gone) this.log.fault(`A seat was refused: ${JSON.stringify(answer)}`);
  }

  /** Sends this request now and on every new connection, and sits wherever the event says. */
  follow(...opening) {
    this.#opening = opening;
    return this.insist(...opening);
  }

  /** Its socket ends with the server, and no other is opened. */
  leave() {
    this.#gone = true;
  }

  #noteLoss() {
    this.backAt = null;
    this.losses++;
  }

  async #findPlaces() {
    const losses = this.losses;
    if (this.#opening) await this.insist(...this.#opening);
    if (this.#table) await this.insist('join', { table: this.#table });
    if (losses === this.losses) this.backAt = performance.now();
  }

  #hear(message) {
    if (message.type === 'event') {
      if (message.seq < this.event?.seq) this.log.fault('An event went backwards');
      this.event = message;
      if (message.you?.table && message.you.table !== this.#table) this.sitAt(message.you.table);
    }
    if (message.type === 'sown') this.log.told(message.table, message.ply, message.move);
    if (message.table !== this.#table) return;
    if (message.type === 'table' && !(message.seq < this.game?.seq)) this.game = message;
    if (message.type === 'sown' && message.seq > this.game?.seq) {
      this.game = { ...this.game, ...message, ply: message.ply + 1 };
    }
    this.#playOn();
  }

  async #playOn() {
    if (this.#sowing) return;
    this.#sowing = true;
    while (!this.#gone && this.game?.status === 'playing' && this.game.position.turn === this.game.you) {
      const { table, ply, legal } = this.game;
      const move = legal[(ply * ply + table.charCodeAt(ply % table.length)) % legal.length];
      await sleep(this.pause());
      this.log.asked(table, ply, move);
      const answer = await this.insist('sow', { table, ply, move });
      if (answer.type !== 'error' || this.#gone) continue;
      this.log.fault(`A good move was refused: ${JSON.stringify(answer)}`);
      break;
    }
    this.#sowing = false;
  }
}
