// The lists on the home page: the person's own evenings, tables with a free seat, and games to watch. Their own games are
// in own-games.js, which loads once they have any.
import { keepTicking } from '../app/device.js';
import { el, redraw } from '../app/dom.js';
import { load } from '../app/on-demand.js';
import { eventPath, go, tablePath } from '../app/router.js';
import { joinWithDots, t } from '../app/text.js';
import { ask, connection } from '../net/session.js';
import { clockName, gameName, nameOf } from '../table/words.js';

/** @import { ListedTable } from '../types.js' */

const REFRESH_MS = 5000;

/**
 * The score has the reader's first, and does not break across lines.
 * @param {ListedTable} table
 */
export function detailsOf(table) {
  const [ours, theirs] = table.you === 'north' ? [...table.stores].reverse() : table.stores;
  return joinWithDots([
    gameName(table.game),
    table.clock && clockName(table.clock),
    table.scored && table.ply > 0 && t('list.score', { first: ours, second: theirs }),
    table.watching > 0 && t('table.watching', { count: table.watching }),
  ]);
}

/** @type {(title: string, ...remarks: import('../app/dom.js').Child[]) => HTMLElement} */
export const rowText = (title, ...remarks) =>
  el('span', 'who', el('bdi', 'name', title), el('span', 'remarks', ...remarks));

/** @param {ListedTable} table */
function openRow(table) {
  const text = rowText(nameOf(table, table.seats.south ? 'south' : 'north'), detailsOf(table));
  const link = el('a', { href: tablePath(table.table) }, text, el('span', 'status yours', t('action.sit')));
  link.onclick = async (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (await ask('join', { table: table.table })) go(link.href);
  };
  return link;
}

/** @param {ListedTable} table */
function publicRow(table) {
  const text = rowText(
    t('list.pair', { south: nameOf(table, 'south'), north: nameOf(table, 'north') }),
    detailsOf(table),
  );
  return el('a', { href: tablePath(table.table, true) }, text, el('span', 'status', t('list.watch')));
}

/** @type {(evenings: {event: string, title: string}[], page?: 'host') => HTMLElement[]} */
const eveningRows = (evenings, page) =>
  evenings.map(({ event, title }) => el('a', { href: eventPath(event, page) }, el('bdi', 'name', title)));

/** @type {(title: string, rows: HTMLElement[], foot?: import('../app/dom.js').Child) => HTMLElement | false} */
export const section = (title, rows, foot) =>
  rows.length > 0 &&
  el('section', {}, el('h2', {}, title), el('ul', {}, ...rows.map((row) => el('li', {}, row))), foot);

/**
 * Gives the list that goes at the top of the page, which is of the games that wait for this person, and then the rest.
 * @param {HTMLElement} board The page's picture, over which a listed game is shown.
 * @param {AbortSignal} until
 */
export function tableLists(board, until) {
  const [waiting, evenings, own, others] = [el('div', 'table-lists'), el('div'), el('div'), el('div')];
  const element = el('div', 'table-lists', evenings, own, others);
  /** @type {Promise<ReturnType<typeof import('./own-games.js').ownGames> | undefined> | undefined} */
  let ownGames;
  /** @type {Promise<ReturnType<typeof import('./live-game.js').liveGame> | undefined> | undefined} */
  let liveGame;
  /** @type {Promise<void> | undefined} */
  let offered;
  async function offerRecovery() {
    const loaded = await load(import('../people/recovery.js'));
    if (loaded) element.after(loaded.recoveryOffer(t('recovery.offer.player'), until));
  }
  async function refresh() {
    if (!connection.online || document.hidden) return;
    const lists = await connection.request('list_tables');
    if (lists.type !== 'tables') return;
    const played = lists.mine.some(({ ply }) => ply > 0);
    if (played || lists.events.length || lists.desks.length) offered ??= offerRecovery();
    redraw(evenings, [lists.desks, lists.events], () => [
      section(t('list.desks'), eveningRows(lists.desks, 'host')),
      section(t('list.events'), eveningRows(lists.events)),
    ]);
    const [open, listed] = [lists.open, lists.public].map((tables) => tables.filter(({ you }) => !you));
    redraw(others, [open, listed], () => [
      section(t('list.open'), open.map(openRow)),
      section(t('list.public'), listed.map(publicRow)),
    ]);
    if (listed.length) liveGame ??= load(import('./live-game.js')).then((loaded) => loaded?.liveGame(board, until));
    liveGame?.then((show) => show?.(listed));
    if (lists.mine.length || lists.invitations.length)
      ownGames ??= load(import('./own-games.js')).then((loaded) => loaded?.ownGames(waiting, own, until));
    (await ownGames)?.(lists);
  }
  keepTicking(refresh, until, REFRESH_MS);
  connection.resumed.listen(refresh, until);
  refresh();
  return [waiting, element];
}
