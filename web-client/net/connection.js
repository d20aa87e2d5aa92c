// The WebSocket to the server. It matches answers to requests, notices silence, reconnects, and says hello again.
import { Signal } from '../app/signal.js';

/** @import { Message, Refusal, Requester, Time } from '../types.js' */

// The client pings, because a dead socket can stay open for minutes and a page cannot see the server's pings.
export const PING_AFTER_MS = 2500;
export const ANSWER_WITHIN_MS = 5000;
export const ANSWER_ON_WAKING_MS = 1500;
export const LONGEST_PAUSE_MS = 2000;
// How long a request waits for a connection, so that a tap made just before it is ready still counts.
export const HOLD_REQUEST_MS = 5000;
// How long to hide that a server has stopped, because another node may take over.
export const HANDOVER_MS = 2000;
const CLOSE_GOING_AWAY = 1001;

/** @type {Refusal} */
const OFFLINE = { type: 'error', code: 'offline' };

/** @type {(answer: Message) => answer is Refusal} */
export const isRefusal = (answer) => answer.type === 'error';
/** @param {Message} answer */
export const isOffline = (answer) => answer.type === 'error' && answer.code === 'offline';

export class Connection {
  /** Whether the server has answered `hello`. */
  online = false;
  /** Whether `hello` has been sent. */
  open = false;
  /** Whether the server has just stopped, and `lost` is being held back. */
  handingOver = false;
  /** @type {Signal} */
  opened = new Signal();
  /** @type {Signal<Message>} Every message, answers included. */
  received = new Signal();
  /** @type {Signal} Emitted when listeners should ask again for anything that they may have missed. */
  resumed = new Signal();
  /** @type {Signal} */
  lost = new Signal();

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<unknown, (answer: any) => void>} */
  #unanswered = new Map();
  /** @type {Set<() => void>} */
  #queued = new Set();
  #nextId = 1;
  #failures = 0;
  #lastMessageAt = 0;
  #cancelTimer = () => {};
  #cancelHandover = () => {};

  /**
   * @param {object} options
   * @param {() => WebSocket} options.openSocket
   * @param {() => object} options.introduce Gives the fields of `hello`.
   * @param {(answer: Message) => boolean} options.greeted Gets the answer to `hello`, and says whether to stay.
   * @param {Time} options.time
   * @param {() => number} options.random
   */
  constructor(options) {
    /** A page that does not speak for the browser's person replaces `introduce` and `greeted` before it connects. */
    this.options = options;
  }

  /** Opens a new socket now, in place of any other. */
  connect() {
    this.#closeSocket();
    const socket = (this.#socket = this.options.openSocket());
    socket.onopen = () => this.#sendHello();
    if (socket.readyState === 1) this.#sendHello();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === CLOSE_GOING_AWAY && this.online) this.#handOver();
      this.#retry();
    };
    // Wait longer after each failure, so that a very slow network gets through in the end.
    this.#setTimer(ANSWER_WITHIN_MS + 1000 * Math.min(this.#failures, 5), () => this.#retry());
  }

  /** Checks the connection at once, after the device has slept or changed network. */
  wake() {
    const silence = this.options.time.date() - this.#lastMessageAt;
    if (!this.online || silence > PING_AFTER_MS + ANSWER_WITHIN_MS) {
      this.connect();
    } else {
      this.#ping(ANSWER_ON_WAKING_MS);
      this.resumed.emit();
    }
  }

  /**
   * Gives the answer, which may be an `error`. The code `offline` means that the outcome is unknown.
   * @type {Requester}
   */
  request(type, fields) {
    return new Promise((answer) => {
      const send = () => {
        const id = this.#nextId++;
        this.#unanswered.set(id, answer);
        this.#send({ type, id, ...fields });
      };
      // Watching does not depend on who the person is, so it need not wait for the welcome.
      if (type === 'watch' || type === 'leave' ? this.open : this.online) return send();
      this.#queued.add(send);
      this.options.time.after(HOLD_REQUEST_MS, () => this.#queued.delete(send) && answer(OFFLINE));
    });
  }

  /** Whether any request still waits for its answer. */
  get busy() {
    return this.#unanswered.size + this.#queued.size > 0;
  }

  #sendHello() {
    this.#send({ type: 'hello', id: 0, protocol: 1, ...this.options.introduce() });
    this.open = true;
    this.opened.emit();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#lastMessageAt = this.options.time.date();
    this.#setTimer(PING_AFTER_MS, () => this.#ping(ANSWER_WITHIN_MS));
    const id = 're' in message && message.re;
    if (id === 0) {
      if (!this.options.greeted(message)) return this.#retry();
      this.online = true;
      this.handingOver = false;
      this.#cancelHandover();
      this.#failures = 0;
      this.resumed.emit();
      for (const send of this.#queued) send();
      this.#queued.clear();
    }
    this.#unanswered.get(id)?.(message);
    this.#unanswered.delete(id);
    this.received.emit(message);
  }

  /** @param {number} timeoutMs */
  #ping(timeoutMs) {
    this.#send({ type: 'ping' });
    this.#setTimer(timeoutMs, () => this.#retry());
  }

  #handOver() {
    this.handingOver = true;
    this.#cancelHandover = this.options.time.after(HANDOVER_MS, () => {
      this.handingOver = false;
      this.lost.emit();
    });
  }

  #retry() {
    this.#closeSocket();
    // The pause is random, so that a whole room does not reconnect at once.
    const longest = Math.min(LONGEST_PAUSE_MS, 500 * 2 ** this.#failures++);
    this.#setTimer(longest * (0.25 + 0.75 * this.options.random()), () => this.connect());
  }

  #closeSocket() {
    const socket = this.#socket;
    if (!socket) return;
    // Closing a dead socket can take minutes, so nothing waits for it.
    socket.onopen = socket.onmessage = socket.onclose = this.#socket = null;
    socket.close();
    this.online = this.open = false;
    for (const answer of this.#unanswered.values()) answer(OFFLINE);
    this.#unanswered.clear();
    if (!this.handingOver) this.lost.emit();
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** @type {(ms: number, act: () => void) => void} */
  #setTimer = (ms, act) => {
    this.#cancelTimer();
    this.#cancelTimer = this.options.time.after(ms, act);
  };
}
