// What is offered to someone at a table besides the game: a first lesson, or a bot for the free seat.
import { closeSheet, el } from '../app/dom.js';
import { t } from '../app/text.js';
import { load } from '../app/on-demand.js';
import { openSheet } from '../app/sheet.js';

/** @import { TableView } from '../table/view.js' */

/** Ends when the game begins or ends, which matters more than whatever is open. @param {TableView} view */
function whileAsItIs(view) {
  const { status } = view.table;
  const same = new AbortController();
  view.changed.listen(() => view.table.status === status || same.abort(), same.signal);
  view.until.addEventListener('abort', () => same.abort());
  return same.signal;
}

/** @param {TableView} view */
export async function lesson(view) {
  const until = whileAsItIs(view);
  const loaded = await load(import('../learn/first-lesson.js'));
  if (!until.aborted && !view.until.aborted) loaded?.openFirstLesson(view.table.game, until);
}

/** @param {TableView} view */
export async function bot(view) {
  const loaded = await load(import('./bots.js'));
  const waiting = () => view.table.status === 'waiting';
  if (!loaded || view.until.aborted || !waiting()) return;
  openSheet(t('offers.bot'), (closed) => {
    view.changed.listen(() => waiting() || closeSheet(), closed);
    return [loaded.levelList((level) => view.ask('invite_bot', { level })), el('p', 'quiet small', t('bots.instead'))];
  });
}
