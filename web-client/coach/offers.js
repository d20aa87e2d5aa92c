// What is offered to someone at a table besides the game: a first lesson, or a bot for the free seat.
import { closeSheet, el } from '../app/dom.js';
import { t } from '../app/text.js';
import { load } from '../net/session.js';
import { openSheet } from '../panels/sheet.js';

/** @import { Visit } from '../table/visit.js' */

/** Ends when the game begins or ends, which matters more than whatever is open. @param {Visit} visit */
function whileAsItIs(visit) {
  const { status } = visit.table;
  const same = new AbortController();
  visit.changed.listen(() => visit.table.status === status || same.abort(), same.signal);
  visit.until.addEventListener('abort', () => same.abort());
  return same.signal;
}

/** @param {Visit} visit */
export async function lesson(visit) {
  const until = whileAsItIs(visit);
  const loaded = await load(import('../learn/first-lesson.js'));
  if (!until.aborted && !visit.until.aborted) loaded?.openFirstLesson(visit.table.game, until);
}

/** @param {Visit} visit */
export async function bot(visit) {
  const loaded = await load(import('./bots.js'));
  const waiting = () => visit.table.status === 'waiting';
  if (!loaded || visit.until.aborted || !waiting()) return;
  openSheet(t('offers.bot'), (closed) => {
    visit.changed.listen(() => waiting() || closeSheet(), closed);
    return [loaded.levelList((level) => visit.ask('invite_bot', { level })), el('p', 'quiet small', t('bots.instead'))];
  });
}
