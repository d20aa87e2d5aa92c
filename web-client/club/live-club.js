// Keeps the latest `club` message. The server does not push it, so this asks again while the page is in view.
import { keepTicking } from '../app/device.js';
import { Signal } from '../app/signal.js';
import { isTemporary, TRY_AGAIN_MS } from '../net/live-table.js';
import { connection } from '../net/session.js';

/** @import { Message, Refusal } from '../types.js' @typedef {Message<'club'>} Club */

const REFRESH_MS = 15_000;

export class LiveClub {
  /** @type {Club | null} */
  club = null;
  /** @type {Refusal | null} Why the latest request failed. */
  problem = null;
  /** @type {number | undefined} The season that the reader chose. Otherwise the server gives the current one. */
  season;
  /** @type {Signal} */
  changed = new Signal();

  #ask;
  #until;
  #requestCount = 0;
  #retry = 0;

  /**
   * @param {(fields: {season?: number}) => Promise<Club | Refusal>} ask
   * @param {AbortSignal} until
   */
  constructor(ask, until) {
    this.#ask = ask;
    this.#until = until;
    const refreshIfSeen = () => void (document.hidden || this.refresh());
    keepTicking(refreshIfSeen, until, REFRESH_MS);
    document.addEventListener('visibilitychange', refreshIfSeen, { signal: until });
    connection.resumed.listen(() => this.refresh(), until);
    connection.lost.listen(() => {
      this.problem = { type: 'error', code: 'offline' };
      this.changed.emit();
    }, until);
    this.refresh();
  }

  async refresh() {
    clearTimeout(this.#retry);
    if (!connection.online || this.#until.aborted) return;
    const request = ++this.#requestCount;
    const answer = await this.#ask({ season: this.season });
    if (request !== this.#requestCount || this.#until.aborted) return;
    // The host may have removed the chosen season.
    if (answer.type === 'error' && answer.code === 'bad_request' && this.season !== undefined) {
      return void this.chooseSeason(undefined);
    }
    this.problem = answer.type === 'error' ? answer : null;
    if (answer.type !== 'error') this.club = answer;
    else if (isTemporary(answer)) this.#retry = setTimeout(() => this.refresh(), TRY_AGAIN_MS);
    this.changed.emit();
  }

  /** @param {number | undefined} season */
  chooseSeason(season) {
    this.season = season;
    this.refresh();
  }
}
