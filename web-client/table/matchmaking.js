// Looking for an opponent: keeps an eye on who else is looking.
import { button, el, redraw } from '../app/dom.js';
import { go, tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { ask, connection } from '../net/session.js';
import { clockName, gameName } from './words.js';

/**
 * @import { ListedTable, TimeControl } from '../types.js'
 * @import { TableView } from './view.js'
 * @typedef {{game: string, clock: TimeControl | null}} Terms
 */

const LOOK_AGAIN_MS = 4000;

/** @param {Terms} terms */
const termsOf = ({ game, clock }) => ({
  game,
  clock: clock && { initial_ms: clock.initial_ms, increment_ms: clock.increment_ms },
});

/** @type {(view: TableView, terms: Terms) => Promise<void>} Goes to whoever waits on these terms, or else waits anew. */
export async function seek(view, terms) {
  const next = await ask('play_anyone', termsOf(terms));
  if (next && !view.until.aborted) go(tablePath(next.table), { replace: true });
}

/** @param {TableView} view */
export function keepSeeking(view) {
  const waiting = () => !view.until.aborted && view.table.status === 'waiting';
  /** @param {Terms} terms */
  const moveOver = async (terms) => waiting() && (await view.ask('abort')) && seek(view, terms);
  /** @param {Terms} terms */
  const suits = (terms) => JSON.stringify(termsOf(terms)) === JSON.stringify(termsOf(view.table));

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
    const lists = await connection.request('list_tables');
    const open = lists.type === 'tables' ? lists.open : [];
    const others = open.filter((table) => !table.you && !suits(table));
    const other = others.find(({ game }) => game === view.table.game) ?? others[0];
    view.otherSeeker.hidden = !other;
    redraw(view.otherSeeker, other ? [other.table, other.seats] : null, () => (other ? offer(other) : []));
    // A seeker whose connection drops is not offered to others, so two can end up waiting side by side. The later one
    // moves over.
    const longestWaiting = open.find(suits);
    if (longestWaiting && !longestWaiting.you) await moveOver(longestWaiting);
    setTimeout(look, LOOK_AGAIN_MS);
  }
  look();
}
