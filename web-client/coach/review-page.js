// The page /t/CODE/review, which shows a finished table's review in the record viewer.
import { realTime } from '../app/device.js';
import { el, redraw } from '../app/dom.js';
import { explain, noticePage, toast } from '../app/notices.js';
import { sayWhenOffline } from '../app/offline-notice.js';
import { tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { followLook } from '../event/look.js';
import { topBar } from '../family/page-frame.js';
import { isOffline } from '../net/connection.js';
import { LiveTable } from '../net/live-table.js';
import { connection } from '../net/session.js';
import { readRecord, recordIn } from '../record/read.js';
import { saveRecord, savedRecord } from '../record/tab-storage.js';
import { viewer } from '../record/viewer.js';
import { nameOf } from '../table/words.js';
import { LiveView } from '../watch/live-view.js';

/**
 * @import { Message, Table } from '../types.js'
 * @import { GameRecord } from '../record/read.js'
 */

/**
 * The viewer needs each position as text, which a record has and a `table` message does not.
 * @param {string} table
 */
async function recordOf(table) {
  const file = await connection.request('write_record', { table });
  return file.type === 'error' ? file : readRecord(file.text);
}

/** @type {(record: GameRecord, table: Table, until: AbortSignal) => HTMLElement} */
function reviewOf(record, table, until) {
  const code = table.table;
  const { reviewed } = savedRecord();
  const ply = reviewed.table === code ? reviewed.ply : 0;
  const moved = (/** @type {number} */ ply) => saveRecord({ reviewed: { table: code, ply } });
  const back = el('a', { class: 'text-button', href: tablePath(code, !table.you) }, t('review.back'));
  document.title = t('title', { status: t('review.title') });
  sayWhenOffline(until);
  return el('div', 'family record', topBar(back), viewer(record, table, { ply, moved }, until));
}

/** @type {(about: import('../types.js').EventTable, until: AbortSignal) => void} */
function keepHostsLook({ event, meeting }, until) {
  const evening = new LiveView(connection, event, { show: 'game', meeting }, realTime, until);
  const applyLook = followLook(until);
  evening.changed.listen(() => evening.event && applyLook(evening.event), until);
}

/** @type {import('../pages.js').Page} */
export function showReview(main, { code }, until) {
  // The server studies a table only for a subscriber. LiveTable keeps the subscription across reconnections.
  const live = new LiveTable(connection, code, realTime, until);
  /** @type {Message | null} */
  let answer = null;
  let reading = false;
  let toldOfRematch = false;
  let hasLook = false;

  async function read() {
    reading = true;
    const given = await recordOf(code);
    reading = false;
    if (isOffline(given)) return;
    answer = given;
    if (!until.aborted) update();
  }

  /** @returns {[string, string]} */
  function notice() {
    const { table, problem } = live;
    if (problem?.code === 'no_such_table' || problem?.code === 'bad_request')
      return [t('missing.table'), t('missing.tableText', { code })];
    const refusal = problem ?? (answer?.type === 'error' && answer);
    if (refusal) return [t('review.failed'), explain(refusal)];
    if (table && table.status !== 'over') return [t('review.notYet'), t('review.notYetText')];
    return live.unreachable ? [t('status.reconnecting'), t('loading.unreachable')] : [t('loading.table'), ''];
  }

  /** A player on this page counts as present at the table, so their opponent may be waiting for an answer. */
  function tellOfRematch() {
    const { table } = live;
    const offer = table?.you && table.offers.find(({ what, by }) => what === 'rematch' && by !== table.you);
    if (offer && !toldOfRematch) toast(t('offer.rematch.named', { name: nameOf(table, offer.by) }));
    toldOfRematch = Boolean(offer);
  }

  function update() {
    const { table } = live;
    const record = answer && recordIn(answer);
    tellOfRematch();
    if (table?.event && !hasLook) {
      hasLook = true;
      keepHostsLook(table.event, until);
    }
    if (record && table) return void redraw(main, 'review', () => [reviewOf(record, table, until)]);
    if (live.current && table?.status === 'over' && !answer && !reading) read();
    const noticeWords = notice();
    const href = tablePath(code, !table?.you);
    const back = table && table.status !== 'over' && el('a', { class: 'button main', href }, t('review.back'));
    redraw(main, noticeWords, () => [noticePage(...noticeWords, [back])]);
  }
  live.changed.listen(update, until);
  update();
}
