// One event as the server last told it to a guest, a wall or a desk, followed across reconnections.
import { Signal } from '../app/signal.js';
import { TRY_AGAIN_MS, isTemporary } from '../net/live-table.js';

/**
 * @import { Connection } from '../net/connection.js'
 * @import { Message, Time } from '../types.js'
 * @typedef {'guest' | 'wall' | {secret?: string}} View A desk's `secret` is read anew for each reconnection.
 */

// A guest on the way from their page to their table has not left the room.
export const LINGER_MS = 10_000;

/** @type {WeakMap<Connection, {code: string, leave: () => void, stay: () => void}>} */
const lingering = new WeakMap();
/** @type {Set<LiveEvent>} A page and the reminders may follow one event together, and share its subscription. */
const active = new Set();

export class LiveEvent {
  /** @type {import('./types.js').HostedEvent | null} */
  event = null;
  /** False while `event` may be out of date. */
  current = false;
  /** Whether the connection has been lost since `event` was last current. */
  unreachable = false;
  /** @type {Message | null} The error that says why the event cannot be followed. */
  problem = null;
  /** @type {'deleted' | 'replaced' | null} Why the server ended the following. */
  closed = null;
  /** @type {Signal} */
  changed = new Signal();

  #heardAt = 0;
  #wantsBracket = false;
  #cancelRetry = () => {};
  #connection;
  #view;
  #time;
  #until;

  /**
   * @param {Connection} connection
   * @param {string} code
   * @param {View} view
   * @param {Time} time
   * @param {AbortSignal} until
   */
  constructor(connection, code, view, time, until) {
    this.code = code;
    this.#connection = connection;
    this.#view = view;
    this.#time = time;
    this.#until = until;
    const earlier = lingering.get(connection);
    if (earlier?.code === code && view === 'guest') earlier.stay();
    else earlier?.leave();
    active.add(this);
    connection.received.listen((message) => message.event === code && this.#receive(message), until);
    connection.resumed.listen(() => this.open(), until);
    connection.lost.listen(() => {
      this.current = false;
      this.unreachable = true;
      this.changed.emit();
    }, until);
    until.addEventListener('abort', () => this.#stop());
    this.open();
  }

  /**
   * What is left now of a time in the latest message. It stands still during a pause.
   * @param {number | null | undefined} ms
   */
  timeLeft(ms) {
    if (typeof ms !== 'number') return null;
    return Math.max(0, ms - (this.event?.phase === 'paused' ? 0 : this.#time.now() - this.#heardAt));
  }

  /** Asks for the event. That happens by itself, except after a desk has been given another secret. */
  async open() {
    const view = this.#view;
    if (!this.#connection.online || this.closed === 'deleted') return;
    const bracket = [...active].some((each) => each.code === this.code && each.#wantsBracket);
    const answer = await (typeof view === 'string'
      ? this.#connection.request(view === 'wall' ? 'watch_event' : 'open_event', {
          event: this.code,
          ...(bracket && { bracket }),
        })
      : this.#connection.request('host', { event: this.code, secret: view.secret, action: 'open' }));
    if (answer.type !== 'error' || answer.code === 'offline' || this.#until.aborted) return;
    this.current = false;
    this.problem = answer;
    this.#cancelRetry();
    if (isTemporary(answer)) this.#cancelRetry = this.#time.after(TRY_AGAIN_MS, () => this.open());
    this.changed.emit();
  }

  /**
   * A guest is sent a knockout's bracket only while they ask for it.
   * @param {AbortSignal} until
   */
  followBracket(until) {
    this.#wantsBracket = true;
    until.addEventListener('abort', () => {
      this.#wantsBracket = false;
      if (!this.#until.aborted) this.open();
    });
    return this.open();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === 'event_closed') {
      this.current = false;
      this.closed = message.reason;
    } else if (message.type === 'event' && this.#isOwnView(message)) {
      this.#heardAt = this.#time.now();
      Object.assign(this, { event: message, current: true, unreachable: false, problem: null, closed: null });
    } else {
      return;
    }
    this.changed.emit();
  }

  /**
   * A message meant for the page before this one may still be on its way.
   * @param {Message} message
   */
  #isOwnView(message) {
    return this.#view === 'guest' || Boolean(this.#view === 'wall' ? message.wall : message.desk);
  }

  #stop() {
    const connection = this.#connection;
    active.delete(this);
    this.#cancelRetry();
    let cancelLeaving = () => {};
    const stay = () => {
      cancelLeaving();
      lingering.delete(connection);
    };
    const leave = () => {
      stay();
      const shared = [...active].some((other) => other.#connection === connection && other.code === this.code);
      if (connection.online && !shared) connection.request('leave_event', { event: this.code });
    };
    if (this.#view !== 'guest') return leave();
    cancelLeaving = this.#time.after(LINGER_MS, leave);
    lingering.set(connection, { code: this.code, leave, stay });
  }
}
