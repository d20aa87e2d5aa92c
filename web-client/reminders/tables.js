// Finds the person's games that need them. It polls instead of subscribing, because a subscriber counts as present: an
// opponent would then wait for someone who has walked away, and could not claim a win.
import { root } from '../app/router.js';
import { t } from '../app/text.js';
import { botLevel, gameName, nameOf, otherSeat } from '../table/words.js';

/**
 * @import { ListedTable, Seat, Table } from '../types.js'
 * @import { Reminder } from './reminders.js'
 */

/** By this ply both players have moved, whatever extra turns the first has earned. */
const OPENING_PLIES = 8;

/** @type {Map<string, {ply: number, table: Table}>} */
const details = new Map();

/**
 * Fetches the table as a watcher sees it, without subscribing.
 * @type {(code: string) => Promise<Table | null>}
 */
const fetchTable = (code) =>
  fetch(`${root}api/tables/${code}`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

/**
 * Gives the whole table, because a list says neither whose clock is running nor that a game is a rematch.
 * @param {ListedTable} listed
 */
async function detailOf({ table: code, ply }) {
  if (details.get(code)?.ply !== ply) {
    const table = await fetchTable(code);
    if (table) details.set(code, { ply, table });
    else details.delete(code);
  }
  return details.get(code)?.table;
}

/** @type {(listed: ListedTable) => Promise<Reminder[]>} */
async function remindersOf(listed) {
  const { table: code, clock, ply, status } = listed;
  const you = /** @type {Seat} */ (listed.you);
  const mayBeNewRematch = ply < OPENING_PLIES && !botLevel(listed);
  if (status !== 'playing' || !(clock || mayBeNewRematch)) return [];
  const table = await detailOf(listed);
  const newRematch = mayBeNewRematch && table?.series && !table.history.some(({ by }) => by === you);
  const kind = table?.clock?.running === you ? 'clock' : newRematch ? 'rematch' : clock && 'timed';
  if (!kind) return [];
  const detail = t('reminder.against', { game: gameName(listed.game), name: nameOf(listed, otherSeat(you)) });
  // The id includes the ply, so that dismissing one turn's reminder does not silence the next.
  return [{ kind, id: `${kind} ${code} ${kind === 'clock' ? ply : ''}`, table: code, detail }];
}

/** @type {(listed: ListedTable, mine: ListedTable[]) => Promise<boolean>} */
async function awaitsRematch({ table: code, you }, mine) {
  const table = await fetchTable(code);
  // An offer may have been accepted since the list was made.
  const unlisted = table?.rematch && !mine.some((listed) => listed.table === table.rematch);
  return Boolean(unlisted || table?.offers.some(({ by }) => by === you));
}

/**
 * @param {ListedTable[]} mine From `list_tables`.
 * @param {string} shownTable The code of the table on this page, or ''. It gets no reminder.
 * @param {string} lastVisited The code of the last table that was on show, or ''.
 * @returns {Promise<{reminders: Reminder[], mayChange: boolean}>} `mayChange` says that it is worth asking again soon.
 */
export async function checkTables(mine, shownTable, lastVisited) {
  const tables = mine.filter(({ you, table }) => you && you !== 'both' && table !== shownTable);
  const reminders = (await Promise.all(tables.map(remindersOf))).flat();
  const timed = tables.some(({ clock, status }) => clock && status !== 'over');
  const justPlayed = tables
    .filter((table) => table.status === 'over' && !botLevel(table))
    .filter(({ table }, index) => index === 0 || table === lastVisited);
  if (reminders.length > 0 || timed) return { reminders, mayChange: true };
  const awaited = await Promise.all(justPlayed.map((table) => awaitsRematch(table, mine)));
  return { reminders, mayChange: awaited.includes(true) };
}
