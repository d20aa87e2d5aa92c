// Asks the server to analyse the position that the record viewer is showing, and caches the results.
import { Signal } from '../app/signal.js';
import { fitsMessage, runStudy } from './study.js';

/**
 * @import { Message, Refusal } from '../types.js'
 * @import { Subject } from './study.js'
 */

/** The delay keeps the server from analysing positions that someone is only stepping through. */
const START_DELAY_MS = 150;

export class Analysis {
  /** @type {Message<'analysis'> | null} */
  result = null;
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {Signal} */
  changed = new Signal();
  /** @type {Map<string, Message<'analysis'>>} Keyed by the moves that lead to the position. */
  #cache = new Map();
  /** @type {string | null} */
  #moves = null;
  #study = new AbortController();
  #viewing;

  /** @param {import('../record/viewer.js').Viewing} viewing */
  constructor(viewing) {
    this.#viewing = viewing;
    viewing.until.addEventListener('abort', () => this.#study.abort());
  }

  /** @param {boolean} wanted */
  follow(wanted) {
    const { line } = this.#viewing;
    const moves = wanted && line.position ? line.moves.join(' ') : null;
    if (moves === this.#moves) return;
    this.#moves = moves;
    this.#study.abort();
    this.#study = new AbortController();
    this.result = moves === null ? null : (this.#cache.get(moves) ?? null);
    this.refusal = null;
    const { signal } = this.#study;
    if (moves !== null && !this.result?.done) setTimeout(() => this.#begin(moves, signal), START_DELAY_MS);
  }

  /** @type {(moves: string, until: AbortSignal) => void} */
  #begin = (moves, until) => {
    /** @param {Message<'analysis' | 'error'>} message */
    const onMessage = (message) => {
      this.refusal = message.type === 'error' ? message : null;
      if (message.type === 'analysis') this.#cache.set(moves, (this.result = message));
      this.changed.emit();
    };
    runStudy('analyse', this.#subject(moves), onMessage, until);
  };

  /** @type {(moves: string) => Subject} */
  #subject = (moves) => {
    const { line, table } = this.#viewing;
    const { game, positions } = line.game;
    if (table.table && line.branch === null) return { table: table.table, ply: line.ply };
    const whole = { game, position: positions[0], moves };
    // If the moves are too long to send, send only the position. That loses just the history of repetitions.
    return fitsMessage(whole) ? whole : { game, position: line.position };
  };
}
