// Subscribes to one view of an evening as a visitor, and subscribes again after each reconnection.
import { Signal } from '../app/signal.js';
import { countDown } from '../event/live-event.js';
import { isTemporary, TRY_AGAIN_MS } from '../net/live-table.js';

/**
 * @import { Fields, Message, Refusal, Time } from '../types.js'
 * @typedef {Message<'event_view'>} EventView
 * @typedef {Fields<'view_event', 'event'>} Wanted
 */

/**
 * Lets a view use the shared words for rounds and progress, and the bracket. They read only fields that it has too.
 * @param {EventView} view
 */
export const asEvent = (view) => /** @type {import('../types.js').HostedEvent} */ (/** @type {unknown} */ (view));

export class LiveView {
  /** @type {EventView | null} */
  event = null;
  /** False while `event` may be out of date. */
  current = false;
  /** Whether `event` is the view that was last asked for, and not the one before it. */
  answered = false;
  /** Whether the connection has been lost since `event` was last current. */
  unreachable = false;
  /** @type {Refusal | null} The error that says why the evening cannot be watched. */
  problem = null;
  /** @type {'deleted' | null} */
  closed = null;
  /** @type {Signal} */
  changed = new Signal();

  #requests = 0;
  #receivedAt = 0;
  #cancelRetry = () => {};
  #connection;
  #wanted;
  #time;
  #until;

  /**
   * @param {import('../net/connection.js').Connection} connection
   * @param {string} code Either of the evening's codes. The first answer replaces it with the read-only one.
   * @param {Wanted} wanted
   * @param {Time} time
   * @param {AbortSignal} until
   */
  constructor(connection, code, wanted, time, until) {
    this.code = code;
    this.#connection = connection;
    this.#wanted = wanted;
    this.#time = time;
    this.#until = until;
    connection.received.listen((message) => this.#receive(message), until);
    connection.resumed.listen(() => this.#subscribe(), until);
    connection.lost.listen(() => {
      this.current = false;
      this.unreachable = true;
      this.changed.emit();
    }, until);
    until.addEventListener('abort', () => {
      this.#cancelRetry();
      // Leaving by the door's code would also end a guest's own subscription.
      if (this.event) this.#leave();
    });
    this.#subscribe();
  }

  /** @param {Wanted} wanted */
  show(wanted) {
    this.#wanted = wanted;
    this.answered = false;
    this.#subscribe();
  }

  /**
   * Takes a remaining time from the latest view, and gives what is left of it now.
   * @param {number | null | undefined} ms
   */
  timeLeft(ms) {
    return countDown(ms, this.event, this.#time.now() - this.#receivedAt);
  }

  async #subscribe() {
    if (!this.#connection.online || this.closed) return;
    const request = ++this.#requests;
    const answer = await this.#connection.request('view_event', { event: this.code, ...this.#wanted });
    if (request !== this.#requests || this.#until.aborted) return;
    if (answer.type !== 'error') return this.#replace(answer);
    if (answer.code === 'offline') return;
    this.current = false;
    this.problem = answer;
    this.#cancelRetry();
    if (isTemporary(answer)) this.#cancelRetry = this.#time.after(TRY_AGAIN_MS, () => this.#subscribe());
    this.changed.emit();
  }

  #leave() {
    if (this.#connection.online) this.#connection.request('leave_event', { event: this.code });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === 'event_view' && message.event === this.code) {
      // Until the answer comes, any update is for the previous view.
      if (this.answered && message.re === undefined) this.#replace(message);
    } else if (message.type === 'event_closed' && message.event === this.code && message.reason === 'deleted') {
      this.current = false;
      this.closed = 'deleted';
      this.changed.emit();
    }
  }

  /** @param {EventView} event */
  #replace(event) {
    this.#receivedAt = this.#time.now();
    Object.assign(this, { event, code: event.event, current: true, answered: true, unreachable: false, problem: null });
    this.changed.emit();
  }
}
