// Fetches a table as a watcher sees it, without subscribing. A subscriber counts as present: an opponent would then wait
// for someone who has walked away, and could not claim a win.
import { root } from '../app/router.js';

/** @import { ListedTable, Table } from '../types.js' */

/** @type {Map<string, {state: string, table: Table, fetchedAt: number}>} */
const cache = new Map();

/** @type {(code: string) => Promise<Table | null>} */
export const fetchTable = (code) =>
  fetch(`${root}api/tables/${code}`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);

/** @type {(code: string) => Promise<string | null>} The code of the last of a table's rematches. */
export const fetchLatest = (code) =>
  fetch(`${root}api/tables/${code}/latest`, { credentials: 'omit' })
    .then(async (response) => (response.ok ? (await response.json()).table : null))
    .catch(() => null);

/**
 * Gives the whole of a listed table, and when it was fetched. It is fetched again only once the game has moved on.
 * @param {ListedTable} listed
 */
export async function detailOf({ table: code, ply, status }) {
  const state = `${status} ${ply}`;
  if (cache.get(code)?.state !== state) {
    const table = await fetchTable(code);
    if (table) cache.set(code, { state, table, fetchedAt: Date.now() });
    else cache.delete(code);
  }
  return cache.get(code);
}
