// Leads from an old table to the last of its rematches, however many came between.
import { go, tablePath } from '../app/router.js';
import { fetchLatest } from '../net/fetch-table.js';

/**
 * Goes to `rematch` itself if the server does not say which is the latest.
 * @type {(view: import('./view.js').TableView, rematch: string) => Promise<void>}
 */
export async function goToLatest({ table, until }, rematch) {
  const latest = await fetchLatest(table.table);
  if (!until.aborted) go(tablePath(latest ?? rematch, !table.you));
}
