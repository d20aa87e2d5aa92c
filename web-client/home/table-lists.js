// The lists on the home page: the person's own evenings and tables, tables with a free seat, and games to watch.
import { keepTicking } from '../app/device.js';
import { el, redraw } from '../app/dom.js';
import { load } from '../app/on-demand.js';
import { eventPath, go, tablePath } from '../app/router.js';
import { joinWithDots, t } from '../app/text.js';
import { ask, connection } from '../net/session.js';
import { clockName, gameName, holdsSeat, nameOf, otherSeat, statusText } from '../table/words.js';

/** @import { ListedTable } from '../types.js' */

const REFRESH_MS = 5000;
const LISTS = /** @type {const} */ (['mine', 'open', 'public']);

/** @param {ListedTable} table */
function titleOf(table) {
  const { you, seats } = table;
  if (you === 'both') return t('home.local');
  if (you) return seats[otherSeat(you)] ? t('list.against', { name: nameOf(table, otherSeat(you)) }) : table.table;
  if (!seats.south || !seats.north) return nameOf(table, seats.south ? 'south' : 'north');
  return t('list.pair', { south: nameOf(table, 'south'), north: nameOf(table, 'north') });
}

/** @type {(list: LISTS[number], table: ListedTable) => HTMLElement} */
function row(list, table) {
  const [ours, theirs] = table.you === 'north' ? [...table.stores].reverse() : table.stores;
  const details = [
    gameName(table.game),
    table.clock && clockName(table.clock),
    table.scored && table.ply > 0 && t('score', { first: ours, second: theirs }),
    table.watching > 0 && t('table.watching', { count: table.watching }),
  ];
  const urgent =
    list === 'open' || (table.status === 'playing' && table.you !== 'both' && holdsSeat(table, table.turn));
  const label = list === 'mine' ? statusText(table, table.turn) : t(list === 'open' ? 'action.sit' : 'list.watch');
  const link = el(
    'a',
    { href: tablePath(table.table, list === 'public') },
    el('span', 'who', el('bdi', 'name', titleOf(table)), el('span', 'remarks', joinWithDots(details))),
    el('span', urgent ? 'status yours' : 'status', label),
  );
  if (list === 'open') {
    link.onclick = async (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (await ask('join', { table: table.table })) go(link.href);
    };
  }
  return el('li', {}, link);
}

/** @type {(evenings: {event: string, title: string}[], page?: 'host') => HTMLElement[]} */
const eveningRows = (evenings, page) =>
  evenings.map(({ event, title }) => el('li', {}, el('a', { href: eventPath(event, page) }, el('bdi', 'name', title))));

/** @type {(list: LISTS[number] | 'events' | 'desks', rows: HTMLElement[]) => HTMLElement | false} */
const section = (list, rows) =>
  rows.length > 0 && el('section', {}, el('h2', {}, t(`list.${list}`)), el('ul', {}, ...rows));

/** @param {AbortSignal} until */
export function tableLists(until) {
  const element = el('div', 'table-lists');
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
    redraw(element, { ...lists, re: 0 }, () => [
      section('desks', eveningRows(lists.desks, 'host')),
      section('events', eveningRows(lists.events)),
      ...LISTS.map((list) => {
        const tables = lists[list].filter(({ you }) => list === 'mine' || !you);
        const rows = tables.map((table) => row(list, table));
        return section(list, rows);
      }),
    ]);
  }
  keepTicking(refresh, until, REFRESH_MS);
  connection.resumed.listen(refresh, until);
  refresh();
  return element;
}
