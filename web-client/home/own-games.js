// A person's own part of the home page: what waits for them, their other tables, whom they have played, and past games.
import { button, el, redraw } from '../app/dom.js';
import { t } from '../app/text.js';
import { ask, connection } from '../net/session.js';
import { botLevel } from '../table/words.js';
import { opponentRow } from './opponent-row.js';
import { ownRow, unreadAt } from './own-rows.js';
import { section } from './list-rows.js';
import { waitingGames } from './waiting-games.js';

/**
 * @import { ListedTable, Message, PastOpponent } from '../types.js'
 * @typedef {Pick<Message<'tables'>, 'mine' | 'invitations'>} OwnTables
 */

const SHOWN_AT_FIRST = 5;
const SHOWN_MORE = 20;

/**
 * A bot does not mind waiting, unless there is a clock.
 * @param {ListedTable} table
 */
const isReadersTurn = (table) =>
  table.status === 'playing' && table.turn === table.you && (table.clock || !botLevel(table));

/** @type {(lists: OwnTables, past: ListedTable[]) => [ListedTable, string][]} */
function waitingIn({ mine, invitations }, past) {
  /** @type {Map<string, [ListedTable, string]>} */
  const waiting = new Map();
  /** @type {(table: ListedTable, reason: string) => unknown} */
  const add = (table, reason) => waiting.has(table.table) || waiting.set(table.table, [table, reason]);
  for (const table of invitations) add(table, t(table.you ? 'own.rematch' : 'own.invited'));
  for (const table of mine.filter(isReadersTurn)) add(table, t('status.turn.you'));
  for (const table of [...mine, ...past].filter(unreadAt)) add(table, '');
  return [...waiting.values()];
}

/**
 * Gives a function to call with each new answer to `list_tables`.
 * @type {(waitingElement: HTMLElement, element: HTMLElement, until: AbortSignal) => (lists: OwnTables) => void}
 */
export function ownGames(waitingElement, element, until) {
  const showWaiting = waitingGames(waitingElement, until);
  const [tablesPart, opponentsPart, pastPart] = [el('div'), el('div'), el('div')];
  element.append(tablesPart, opponentsPart, pastPart);
  /** @type {OwnTables} */
  let lists = { mine: [], invitations: [] };
  /** @type {PastOpponent[]} */
  let opponents = [];
  let past = { games: /** @type {ListedTable[]} */ ([]), more: false };
  const shown = { opponents: SHOWN_AT_FIRST, past: SHOWN_AT_FIRST };
  /** How the tables stood when the opponents and past games were read. Those are costly, so they wait for a change. */
  let historyReadFor = '';

  async function readHistory() {
    const [people, page] = await Promise.all([connection.request('list_opponents'), connection.request('list_games')]);
    if (people.type !== 'opponents' || page.type !== 'games') return void (historyReadFor = '');
    opponents = people.opponents;
    past = page;
    draw();
  }

  async function showMorePast() {
    const { games } = past;
    const wanted = Math.min(shown.past, games.length) + SHOWN_MORE;
    const page =
      past.more && games.length < wanted && (await ask('list_games', { after: games[games.length - 1].table }));
    if (page && past.games === games) past = { games: [...games, ...page.games], more: page.more };
    shown.past = wanted;
    draw();
  }

  function showMoreOpponents() {
    shown.opponents += SHOWN_MORE;
    draw();
  }

  function draw() {
    const waiting = waitingIn(lists, past.games);
    showWaiting(waiting);
    const others = lists.mine.filter(
      ({ status, table }) => status !== 'over' && !waiting.some(([each]) => each.table === table),
    );
    redraw(tablesPart, others, () => [section(t('own.tables'), others.map(ownRow))]);

    const open = [...lists.invitations, ...lists.mine].filter(
      ({ status, invitation }) => status === 'waiting' && invitation,
    );
    redraw(opponentsPart, [opponents, shown.opponents, open], () => {
      const rows = opponents.slice(0, shown.opponents).map((each) => opponentRow(each, open, readHistory, until));
      const more = opponents.length > rows.length && button(t('own.more.opponents'), showMoreOpponents, 'text-button');
      return [section(t('own.opponents'), rows, more)];
    });
    redraw(pastPart, [past.games, shown.past], () => {
      const rows = past.games.slice(0, shown.past).map(ownRow);
      const more = (past.more || past.games.length > rows.length) && button(t('own.more'), showMorePast, 'text-button');
      return [section(t('own.past'), rows, more)];
    });
  }

  return (latest) => {
    lists = latest;
    draw();
    const state = JSON.stringify(lists.mine.map(({ table, status, seats, unread }) => [table, status, seats, unread]));
    if (state !== historyReadFor) readHistory();
    historyReadFor = state;
  };
}
