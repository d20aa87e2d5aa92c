// Looking for an opponent: keeps an eye on who else is looking.
import { button, el, redraw } from '../app/dom.js';
import { go, tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { ask, connection } from '../net/session.js';
import { clockName, gameName } from './words.js';

/**
 * @import { ListedTable, TimeControl } from '../types.js'
 * @import { Visit } from './visit.js'
 * @typedef {{game: string, clock: TimeControl | null}} Terms
 */

const LOOK_AGAIN_MS = 4000;

/** @param {Terms} terms */
const termsOf = ({ game, clock }) => ({
  game,
  clock: clock && { initial_ms: clock.initial_ms, increment_ms: clock.increment_ms },
});

/** @type {(visit: Visit, terms: Terms) => Promise<void>} Goes to whoever waits on these terms, or else waits anew. */
export async function seek(visit, terms) {
  const next = await ask('play_anyone', termsOf(terms));
  if (next && !visit.until.aborted) go(tablePath(next.table), { replace: true });
}

/** @param {Visit} visit */
export function keepSeeking(visit) {
  const waiting = () => !visit.until.aborted && visit.table.status === 'waiting';
  /** @param {Terms} terms */
  const moveOver = async (terms) => waiting() && (await visit.ask('abort')) && seek(visit, terms);
  /** @param {Terms} terms */
  const suits = (terms) => JSON.stringify(termsOf(terms)) === JSON.stringify(termsOf(visit.table));

  /** @param {ListedTable} other */
  function offer(other) {
    const name = (other.seats.south ?? other.seats.north)?.name || t('seeking.someone');
    const clock = other.clock ? clockName(other.clock) : t('clock.none');
    return [
      el('p', {}, t('seeking.other', { name, game: gameName(other.game), clock })),
      button(t('seeking.play'), () => moveOver(other), 'button main'),
    ];
  }

  async function look() {
    if (!waiting()) return;
    const open = /** @type {ListedTable[]} */ ((await connection.request('list_tables')).open ?? []);
    const others = open.filter((table) => !table.you && !suits(table));
    const other = others.find(({ game }) => game === visit.table.game) ?? others[0];
    visit.otherSeeker.hidden = !other;
    redraw(visit.otherSeeker, other ? [other.table, other.seats] : null, () => (other ? offer(other) : []));
    // A seeker whose connection drops is not offered to others, so two can end up waiting side by side. The later one
    // moves over.
    const longestWaiting = open.find(suits);
    if (longestWaiting && !longestWaiting.you) await moveOver(longestWaiting);
    setTimeout(look, LOOK_AGAIN_MS);
  }
  look();
}
