// The Move History panel, which lists every move in words. Choosing a move shows the position after it.
import { button, closeSheet, el, redraw } from '../app/dom.js';
import { load } from '../app/on-demand.js';
import { t } from '../app/text.js';
import { effectsOf, endingText, formatSeconds, moveTitle, scoreOf, sentenceAbout, statusText } from '../table/words.js';

/**
 * @import { TableView } from '../table/view.js'
 * @import { Table } from '../types.js'
 */

/** @type {(table: Table, ply: number, choose: () => void, remark?: HTMLElement) => HTMLElement} */
export function moveRow(table, ply, choose, remark) {
  const move = table.history[ply];
  const row = button('', choose, 'move');
  const effects = effectsOf(table, move).map(({ kind, text }) => el('span', `effect ${kind}`, text));
  row.append(
    el('span', 'number', String(ply + 1)),
    el('span', 'what', moveTitle(table, move), remark),
    el('span', 'effects', ...effects),
  );
  return row;
}

/** @type {(table: Table, note: Table['notes'][number]) => string} */
export const noteText = (table, { seat, kind, ms = 0 }) =>
  sentenceAbout(table, seat, `note.${kind}`, { time: formatSeconds(Math.round(ms / 1000)) });

/** @param {TableView} view */
function rows(view) {
  const { table } = view;
  /** @param {number} ply */
  const notesBefore = (ply) =>
    table.notes
      .filter((note) => Math.min(note.ply, table.ply) === ply)
      .map((note) => el('li', 'note', noteText(table, note)));

  const moves = table.history.flatMap((_, index) => {
    function show() {
      closeSheet();
      view.review(index + 1);
    }
    return [...notesBefore(index), el('li', {}, moveRow(table, index, show))];
  });
  const result = [statusText(table, null), scoreOf(table)].filter(Boolean).join(', ');
  const lastRow =
    table.status === 'over'
      ? el('li', 'note result', [result, endingText(table)].filter(Boolean).join('. '))
      : !table.ply && el('li', 'note', t('history.empty'));
  return [...moves, ...notesBefore(table.ply), lastRow];
}

/** @type {(view: TableView, until: AbortSignal) => HTMLElement} */
export function recordButtons(view, until) {
  const { code } = view.route;
  const records = () => load(import('./table-record.js'));
  const download = button(t('record.download'), async () => (await records())?.downloadRecord(code), 'text-button');
  const study = button(t('record.study'), async () => (await records())?.studyRecord(view.table), 'text-button');
  const element = el('div', 'record-ways', download, study);
  view.follow(() => {
    const { ply, status, help } = view.table;
    download.hidden = status !== 'over';
    element.hidden = !ply || (download.hidden && !help);
  }, until);
  return element;
}

/** @type {(view: TableView, until: AbortSignal) => HTMLElement} */
export function moveList(view, until) {
  const list = el('ol', 'moves');
  let shown = -1;
  view.follow(() => {
    const { ply, takebacks, notes, seats, you, status } = view.table;
    const rebuilt = redraw(list, [ply, takebacks, notes, seats, you, status], () => rows(view));
    const current = view.reviewing ?? ply;
    if (!rebuilt && current === shown) return;
    shown = current;
    const moves = [...list.querySelectorAll('button')];
    moves.forEach((row, index) => row.setAttribute('aria-current', String(index + 1 === current)));
    // On the first call the list is not in the page yet.
    requestAnimationFrame(() => {
      (view.reviewing === null ? list.lastElementChild : moves[Math.max(0, current - 1)])?.scrollIntoView({
        block: 'nearest',
      });
    });
  }, until);
  return list;
}

/** @type {import('../table/panel-controls.js').Panel['build']} */
export const build = (view, until) => [moveList(view, until), recordButtons(view, until)];
