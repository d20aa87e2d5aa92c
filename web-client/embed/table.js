// The embed of one table. It moves on to each rematch, so that a stream needs only one address for a whole series.
import { realTime } from '../app/device.js';
import { el, fill } from '../app/dom.js';
import { t } from '../app/text.js';
import { fetchLatest } from '../net/fetch-table.js';
import { isTemporary } from '../net/live-table.js';
import { LINGER_MS } from '../watch/featured-game.js';
import { LiveBoard } from '../watch/live-board.js';
import { LiveView } from '../watch/live-view.js';
import { connection } from './connection.js';

/** @param {import('../net/live-table.js').LiveTable} live */
function noticeFor({ table, problem, unreachable }) {
  if (problem && !isTemporary(problem)) return t(problem.reason === 'damaged' ? 'missing.damaged' : 'missing.table');
  if (table) return '';
  return t(unreachable ? 'status.reconnecting' : 'loading.table');
}

/** @type {import('./main.js').Embed} */
export function tableEmbed(firstCode, until, changed) {
  const element = el('div', 'live-featured');
  /** @type {LiveView | null} An evening's table has the host's look, and its names as the host has them now. */
  let evening = null;

  /** @param {string} code */
  function open(code) {
    const shown = new AbortController();
    const board = new LiveBoard(connection, code, shown.signal);
    const live = board.subscribe();
    live.changed.listen(changed);
    fill(element, [board.element]);
    return { board, live, shown };
  }
  let game = open(firstCode);
  let movingOn = false;

  async function followRematch() {
    const rematch = game.live.table?.rematch;
    if (!rematch || movingOn || realTime.now() - game.board.inPlayAt < LINGER_MS) return;
    movingOn = true;
    const latest = await fetchLatest(game.board.code);
    game.shown.abort();
    game = open(latest ?? rematch);
    movingOn = false;
  }

  return {
    element,
    draw() {
      followRematch();
      const about = game.live.table?.event;
      if (about && !evening) {
        evening = new LiveView(connection, about.event, { show: 'game', meeting: about.meeting }, realTime, until);
        evening.changed.listen(changed);
      }
      const view = evening?.event ?? null;
      if (about) game.board.label(view?.meetings[0] ?? null, view?.hide_scores ?? true);
      return { notice: noticeFor(game.live), evening: view };
    },
  };
}
