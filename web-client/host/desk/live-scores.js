// The scores of games in play, for the desk's tiles. The desk's view has none, so it watches the tables that are in sight.
import { sideAt } from '../../event/match.js';
import { storesKeepScore } from '../../event/words.js';
import { watchTable } from './watched-tables.js';

/** @import { Meeting } from '../../types.js' */

/** The server lets a connection watch 64 tables. */
const MOST_TABLES = 60;

export class LiveScores {
  /** @type {Map<string, {live: import('../../net/live-table.js').LiveTable, watching: AbortController}>} */
  #tables = new Map();
  #changed;

  /**
   * @param {() => void} changed
   * @param {AbortSignal} until
   */
  constructor(changed, until) {
    this.#changed = changed;
    until.addEventListener('abort', () => this.watch([]));
  }

  /** @param {Meeting[]} meetings Those whose scores are wanted. Any others are no longer watched. */
  watch(meetings) {
    const codes = meetings.flatMap(({ status, table }) => (status === 'playing' && table) || []).slice(0, MOST_TABLES);
    for (const [code, { watching }] of this.#tables) {
      if (codes.includes(code)) continue;
      watching.abort();
      this.#tables.delete(code);
    }
    for (const code of codes.filter((code) => !this.#tables.has(code))) {
      const watching = new AbortController();
      const live = watchTable(code, watching.signal);
      live.changed.listen(this.#changed, watching.signal);
      this.#tables.set(code, { live, watching });
    }
  }

  /**
   * The scores in the order of the meeting's names, or null if they are not known or the game keeps none.
   * @param {Meeting} meeting
   */
  of({ table: code, game }) {
    const table = this.#tables.get(code ?? '')?.live.table;
    if (!table || !storesKeepScore(table.board)) return null;
    const [south, north] = table.position.stores;
    return sideAt('south', game) === 'south' ? { first: south, second: north } : { first: north, second: south };
  }
}
