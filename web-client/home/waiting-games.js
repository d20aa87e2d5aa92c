// The games that wait for this person, at the top of the home page. Each has a small board, and the most pressing is first.
import { el, redraw, setText } from '../app/dom.js';
import { tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { isBroad, makeBoard, shapeFor, showMarks } from '../board/any-board.js';
import { atRest, holesAfter } from '../board/stones.js';
import { isLong } from '../family/page-frame.js';
import { detailOf } from '../net/fetch-table.js';
import { formatDays, otherSeat } from '../table/words.js';
import { titleOf, unreadAt, unreadMark } from './own-rows.js';
import { detailsOf, section } from './list-rows.js';

/**
 * @import { ListedTable, Seat, Table } from '../types.js'
 * @typedef {{listed: ListedTable, reason: string, table?: Table, deadline: number}} WaitingGame
 */

/** @type {(listed: ListedTable, table: Table) => Seat} The seat that is, or would be, the reader's. */
const ownSeat = ({ you }, { creator }) => (you === 'south' || you === 'north' ? you : otherSeat(creator));

/** @type {(listed: ListedTable, reason: string) => Promise<WaitingGame>} */
async function withDetail(listed, reason) {
  const { table, fetchedAt = 0 } = (await detailOf(listed)) ?? {};
  const running = table?.clock?.running;
  const deadline =
    table?.clock && running && running === listed.you ? fetchedAt + table.clock[`${running}_ms`] : Infinity;
  return { listed, reason, table, deadline };
}

/** @type {(game: WaitingGame, until: AbortSignal) => HTMLElement} */
function smallBoard({ listed, table }, until) {
  const holder = el('span', { class: 'small-board', 'aria-hidden': 'true' });
  if (!table) return holder;
  const board = makeBoard(table, until, 'div');
  if (isBroad(table)) shapeFor(holder, table);
  holder.classList.toggle('long', isLong(table.board));
  board.face(ownSeat(listed, table));
  board.draw(atRest(holesAfter(table, Infinity)), 0);
  showMarks(board, table, table.ply);
  holder.append(board.element);
  return holder;
}

/**
 * Gives a function that shows these tables. Each comes with the words for why it is waiting, which may be empty.
 * @type {(element: HTMLElement, until: AbortSignal) => (tables: [ListedTable, string][]) => Promise<void>}
 */
export function waitingGames(element, until) {
  let boards = new AbortController();
  until.addEventListener('abort', () => boards.abort());
  let draws = 0;

  /** @param {WaitingGame} game */
  const row = (game) =>
    el(
      'a',
      { class: 'waiting-game', href: tablePath(game.listed.table) },
      smallBoard(game, boards.signal),
      el(
        'span',
        'who',
        el('bdi', 'name', titleOf(game.listed)),
        game.reason && el('span', 'reason', game.reason),
        el('span', 'remarks', detailsOf(game.deadline < Infinity ? { ...game.listed, clock: null } : game.listed)),
        el('span', 'remarks time-left'),
        unreadMark(game.listed),
      ),
    );

  return async (tables) => {
    const thisDraw = ++draws;
    const games = await Promise.all(tables.map(([listed, reason]) => withDetail(listed, reason)));
    if (thisDraw !== draws || until.aborted) return;
    games.sort((a, b) => (a.deadline === b.deadline ? 0 : a.deadline - b.deadline));
    const inputs = games.map(({ listed, reason, table }) => [listed, reason, table?.seq, unreadAt(listed)]);
    redraw(element, inputs, () => {
      boards.abort();
      boards = new AbortController();
      return [section(t('own.waiting'), games.map(row))];
    });
    element.querySelectorAll('.time-left').forEach((label, index) => {
      const left = Math.max(0, games[index].deadline - Date.now());
      setText(label, left === Infinity ? '' : t('own.left', { time: formatDays(left) }));
    });
  };
}
