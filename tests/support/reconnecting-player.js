// A player who keeps playing through outages, using the web client's own connection code.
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
const temporaryErrors = ['offline', 'unavailable'];

export class ReconnectingPlayer {
  /** The latest state of the player's table and event. `game.ply` is the ply of the next move. */
  game = null;
  event = null;
  /** When the player was last back at their table after losing the connection. */
  backAt = null;
  losses = 0;
  #token;
  #subscription = null;
  #table = null;
  #sowing = false;
  #gone = false;

  /**
   * `log` records each move that was `sent` or `acknowledged`, and each `fault`. `pause` gives how many ms to think.
   */
  constructor(server, log, pause) {
    Object.assign(this, { log, pause });
    this.connection = new Connection({
      openSocket: () =>
        new WebSocket(server.socketUrl, { perMessageDeflate: false })
          .on('error', () => {})
          // A page hides a server's planned goodbye, but here it counts as a lost connection.
          .on('close', (code) => code === 1001 && this.#noteLoss()),
      introduce: () => ({ name: 'Player', token: this.#token }),
      greeted: ({ type, token }) => {
        if (type === 'welcome' && token !== (this.#token ??= token)) log.fault('Someone lost their identity');
        return type === 'welcome';
      },
      time: { ...time, after: (ms, act) => time.after(ms, () => this.#gone || act()) },
      random: Math.random,
    });
    this.connection.received.listen((message) => this.#receive(message));
    this.connection.lost.listen(() => this.#noteLoss());
    this.connection.resumed.listen(() => this.#resubscribe());
    this.connection.connect();
  }

  /** Sends a request, and sends it again for as long as the server is offline or unavailable. */
  async requestWithRetry(type, fields) {
    for (;;) {
      const answer = await this.connection.request(type, fields);
      if (!temporaryErrors.includes(answer.code) || this.#gone) return answer;
      await sleep(250);
    }
  }

  async sitAt(table) {
    [this.#table, this.game] = [table, null];
    const answer = await this.requestWithRetry('join', { table });
    if (answer.type === 'error' && !this.#gone) this.log.fault(`A seat was refused: ${JSON.stringify(answer)}`);
  }

  /** Sends this request now and on every new connection, and sits wherever the event says. */
  follow(...subscription) {
    this.#subscription = subscription;
    return this.requestWithRetry(...subscription);
  }

  /** Stops playing and reconnecting. The socket closes when the server does. */
  leave() {
    this.#gone = true;
  }

  #noteLoss() {
    this.backAt = null;
    this.losses++;
  }

  async #resubscribe() {
    const losses = this.losses;
    if (this.#subscription) await this.requestWithRetry(...this.#subscription);
    if (this.#table) await this.requestWithRetry('join', { table: this.#table });
    if (losses === this.losses) this.backAt = performance.now();
  }

  #receive(message) {
    if (message.type === 'event') {
      if (message.seq < this.event?.seq) this.log.fault('An event went backwards');
      this.event = message;
      if (message.you?.table && message.you.table !== this.#table) this.sitAt(message.you.table);
    }
    if (message.type === 'sown') this.log.acknowledged(message.table, message.ply, message.move);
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
      this.log.sent(table, ply, move);
      const answer = await this.requestWithRetry('sow', { table, ply, move });
      if (answer.type !== 'error' || this.#gone) continue;
      this.log.fault(`A good move was refused: ${JSON.stringify(answer)}`);
      break;
    }
    this.#sowing = false;
  }
}
