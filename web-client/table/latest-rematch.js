// Leads from an old table to the last of its rematches, however many came between.
import { go, root, tablePath } from '../app/router.js';

/**
 * Goes to `rematch` itself if the server does not say which is the latest.
 * @type {(view: import('./view.js').TableView, rematch: string) => Promise<void>}
 */
export async function goToLatest({ table, until }, rematch) {
  const latest = await fetch(`${root}api/tables/${table.table}/latest`)
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (!until.aborted) go(tablePath(latest?.table ?? rematch, !table.you));
}
