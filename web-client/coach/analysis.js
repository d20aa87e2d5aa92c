// The server's analysis of whichever position a line has reached.
import { Signal } from '../app/signal.js';
import { fitsMessage, runStudy } from './study.js';

/** @import { Message, Refusal } from '../types.js' @import { Subject } from './study.js' */

/** Someone who is only passing through a position should not set the server thinking. */
const SETTLE_MS = 150;

export class Analysis {
  /** @type {Message<'analysis'> | null} */
  found = null;
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {Signal} */
  changed = new Signal();
  /** @type {Map<string, Message<'analysis'>>} By the moves that lead there. */
  #known = new Map();
  /** @type {string | null} */
  #place = null;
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
    const place = wanted && line.position ? line.moves.join(' ') : null;
    if (place === this.#place) return;
    this.#place = place;
    this.#study.abort();
    this.#study = new AbortController();
    this.found = place === null ? null : (this.#known.get(place) ?? null);
    this.refusal = null;
    const { signal } = this.#study;
    if (place !== null && !this.found?.done) setTimeout(() => this.#begin(place, signal), SETTLE_MS);
  }

  /** @type {(moves: string, until: AbortSignal) => void} */
  #begin = (moves, until) => {
    /** @param {Message<'analysis' | 'error'>} message */
    const hear = (message) => {
      this.refusal = message.type === 'error' ? message : null;
      if (message.type === 'analysis') this.#known.set(moves, (this.found = message));
      this.changed.emit();
    };
    runStudy('analyse', this.#subject(moves), hear, until);
  };

  /** @type {(moves: string) => Subject} */
  #subject = (moves) => {
    const { line, table } = this.#viewing;
    const { game, positions } = line.game;
    if (table.table && line.branch === null) return { table: table.table, ply: line.ply };
    const whole = { game, position: positions[0], moves };
    // The position alone forgets only which others have been seen before.
    return fitsMessage(whole) ? whole : { game, position: line.position };
  };
}
