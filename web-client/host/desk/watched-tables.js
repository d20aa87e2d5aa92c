// The tables that the desk watches. A connection has one subscription to a table, so the desk's parts must share it.
import { realTime } from '../../app/device.js';
import { LiveTable } from '../../net/live-table.js';
import { connection } from '../../net/session.js';

/** @type {Map<string, {live: LiveTable, watching: AbortController, users: number}>} */
const tables = new Map();

/** @type {(code: string, until: AbortSignal) => LiveTable} */
export function watchTable(code, until) {
  const watching = new AbortController();
  const entry = tables.get(code) ?? {
    live: new LiveTable(connection, code, realTime, watching.signal),
    watching,
    users: 0,
  };
  tables.set(code, entry);
  entry.users++;
  until.addEventListener('abort', () => {
    if (--entry.users > 0) return;
    entry.watching.abort();
    tables.delete(code);
  });
  return entry.live;
}
