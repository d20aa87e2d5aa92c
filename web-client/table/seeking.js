// A seeker whose connection drops is not offered to others, so two can end up waiting side by side. The later one
// moves over.
import { go, tablePath } from '../app/router.js';
import { ask, connection } from '../net/session.js';

const LOOK_AGAIN_MS = 4000;

/** @param {import('./visit.js').Visit} visit */
export function keepSeeking(visit) {
  const waiting = () => !visit.until.aborted && visit.table.status === 'waiting';
  const { game, table: code, clock: running } = visit.table;
  const clock = running && { initial_ms: running.initial_ms, increment_ms: running.increment_ms };

  /** @param {any} item */
  const suits = (item) =>
    item.game === game &&
    item.clock?.initial_ms === clock?.initial_ms &&
    item.clock?.increment_ms === clock?.increment_ms;

  async function look() {
    const { open = [] } = waiting() ? await connection.request('list_tables') : { open: [] };
    if (!waiting()) return;
    const longestWaiting = open.find(suits);
    if (!longestWaiting || longestWaiting.you) return void setTimeout(look, LOOK_AGAIN_MS);
    const next = (await ask('abort', { table: code })) && (await ask('play_anyone', { game, clock }));
    if (next && !visit.until.aborted) go(tablePath(next.table), { replace: true });
    else setTimeout(look, LOOK_AGAIN_MS);
  }
  setTimeout(look, LOOK_AGAIN_MS);
}
