// Keeps one table up to date with the server, across reconnections, and resends a move until it is answered.
import { Signal } from '../app/signal.js';

/** @import { Fields, Message, Refusal, Seat, Table, Talk, Time } from '../types.js' */

export const TRY_AGAIN_MS = 1500;

/** @param {Refusal} error */
export const isTemporary = ({ code, reason }) =>
  ['unavailable', 'rate_limited', 'too_many'].includes(code) && reason !== 'damaged';

export class LiveTable {
  /** @type {Table | null} */
  table = null;
  /** False while `table` may be out of date. */
  current = false;
  /** Whether the connection has ever been lost. */
  unreachable = false;
  /** @type {Refusal | null} Why the table cannot be watched, or the move cannot be stored just now. */
  problem = null;
  /** @type {Fields<'sow', 'table'> | null} The move that has been sent and not yet answered. */
  pending = null;
  /** @type {Signal} */
  changed = new Signal();
  /** @type {Signal<Refusal>} */
  refused = new Signal();
  /** @type {Signal<Talk>} */
  talked = new Signal();

  #clockAt = 0;
  #presenceAt = 0;
  #turnBeganAt = 0;
  #watchedBeforeWelcome = false;
  #cancelRetry = () => {};
  #connection;
  #time;
  #until;

  /**
   * @param {import('./connection.js').Connection} connection
   * @param {string} code
   * @param {Time} time
   * @param {AbortSignal} until
   */
  constructor(connection, code, time, until) {
    this.code = code;
    this.#connection = connection;
    this.#time = time;
    this.#until = until;
    connection.received.listen(
      (message) => 'table' in message && message.table === code && this.#receive(message),
      until,
    );
    connection.opened.listen(() => this.#watch(), until);
    connection.resumed.listen(() => this.#catchUp(), until);
    connection.lost.listen(() => {
      this.current = false;
      this.unreachable = true;
      this.changed.emit();
    }, until);
    until.addEventListener('abort', () => {
      this.#cancelRetry();
      if (connection.open) connection.request('leave', { table: code });
    });
    this.#catchUp();
  }

  /**
   * Sends a move, again and again if need be, until it is stored or refused.
   * @param {string} move
   */
  sow(move) {
    if (!this.table || this.pending) return;
    const { ply, takebacks, clock, status } = this.table;
    this.pending = { ply, takebacks, move };
    if (status === 'waiting') this.pending.before_start = true;
    if (clock) this.pending.think_ms = Math.round(this.#time.now() - this.#turnBeganAt);
    this.#sendPending();
    this.changed.emit();
  }

  /**
   * A seat's time is counted from the message's arrival, so the device's own date does not matter.
   * @param {Seat} seat
   */
  timeLeft(seat) {
    const clock = this.table?.clock;
    if (!clock) return null;
    return Math.max(0, clock[`${seat}_ms`] - (clock.running === seat ? this.#time.now() - this.#clockAt : 0));
  }

  /** @param {'claim' | 'invite'} what */
  waitLeft(what) {
    const wait = this.table?.presence[`${what}_in_ms`] ?? null;
    return wait === null ? null : Math.max(0, wait - (this.#time.now() - this.#presenceAt));
  }

  #catchUp() {
    this.#watch();
    this.#sendPending();
  }

  async #watch() {
    const { open, online } = this.#connection;
    const asked = online && this.#watchedBeforeWelcome;
    this.#watchedBeforeWelcome = open && !online;
    if (!open || asked) return;
    const answer = await this.#connection.request('watch', { table: this.code });
    if (answer.type !== 'error' || answer.code === 'offline') return;
    this.current = false;
    this.#setProblem(answer);
  }

  async #sendPending() {
    const move = this.pending;
    if (!move || !this.#connection.online) return;
    const answer = await this.#connection.request('sow', { table: this.code, ...move });
    if (answer.type !== 'error' || answer.code === 'offline' || this.pending !== move) return;
    if (isTemporary(answer)) return this.#setProblem(answer);
    this.pending = null;
    this.refused.emit(answer);
    this.changed.emit();
    this.#watch();
  }

  /** @param {Refusal} problem */
  #setProblem(problem) {
    if (this.#until.aborted) return;
    this.problem = problem;
    this.#cancelRetry();
    if (isTemporary(problem)) this.#cancelRetry = this.#time.after(TRY_AGAIN_MS, () => this.#catchUp());
    this.changed.emit();
  }

  /** @param {Message} message */
  #receive(message) {
    const { table } = this;
    if (message.type === 'table') {
      this.current = true;
      this.#presenceAt = this.#time.now();
      this.#replace(message);
    } else if (message.type === 'table_closed') {
      this.#watch();
    } else if (message.type === 'talk') {
      this.talked.emit(message);
    } else if (message.type === 'presence' && table) {
      this.#presenceAt = this.#time.now();
      this.table = { ...table, presence: message };
      this.changed.emit();
    } else if (message.type === 'sown' && table && message.seq > table.seq) {
      const follows = message.ply === table.ply && message.takebacks === table.takebacks;
      const { move, by, steps, again, remarks, sheet, position, ply } = message;
      const history = [...table.history, { move, by, steps, again, remarks, sheet, marks: position?.marks }];
      if (follows) this.#replace({ ...table, ...message, type: 'table', history, ply: ply + 1 });
      // Fetch the whole table if moves were missed, or if the series must now count this game.
      if (!follows || (table.series && message.status === 'over')) this.#watch();
    }
  }

  /** @param {Table} table */
  #replace(table) {
    this.#clockAt = this.#time.now();
    /** @param {{ply: number, takebacks?: number | null} | null} other */
    const sameTurn = (other) => other?.ply === table.ply && other.takebacks === table.takebacks;
    if (!sameTurn(this.table)) this.#turnBeganAt = this.#clockAt;
    if (!sameTurn(this.pending) || table.status === 'over') this.pending = null;
    if (!this.pending) this.problem = null;
    this.table = table;
    this.changed.emit();
  }
}
