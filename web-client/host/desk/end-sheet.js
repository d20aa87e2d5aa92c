// Finishing the evening, and what that will cost.
import { button, closeSheet, el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { textFor } from '../../event/formats/index.js';
import { pairNames } from '../../event/words.js';
import { confirmFirst } from '../../app/confirm.js';
import { openSheet } from '../../app/sheet.js';
import { openMeeting } from './meeting-sheet.js';

/** @import { Hosting } from './model.js' */

/** @param {Hosting} hosting */
const disputes = ({ desk }) => desk.meetings.filter(({ status }) => status === 'disputed');

/** @param {Hosting} hosting */
function consequences(hosting) {
  const { event, desk } = hosting;
  const disputed = disputes(hosting).length;
  const unreported = desk.meetings.filter(
    ({ board, status }) => board && ['called', 'playing'].includes(status),
  ).length;
  return [
    desk.meetings.some(({ table }) => table) && t('run.end.screens'),
    disputed > 0 && t('run.end.disputed', { count: disputed }),
    unreported > 0 && t('run.end.unreported', { count: unreported }),
    desk.last_round ? textFor(event, 'run.end.last') : t('run.end.reopen'),
    t('run.end.correct'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {Hosting} hosting */
export function openEnding(hosting) {
  const { event } = hosting;
  const lastCall = async () => (await hosting.act('last_call')) && closeSheet();
  const end = () => confirmFirst(t('run.end'), consequences(hosting), () => hosting.act('end'));
  openSheet(t('run.finish.title'), () => [
    ...disputes(hosting).map((meeting) =>
      button(t('run.end.settle', { pair: pairNames(meeting) }), () => openMeeting(hosting, meeting)),
    ),
    event.phase !== 'last_call' && button(t('run.lastCall'), lastCall, 'button main'),
    event.phase !== 'last_call' && el('p', 'host-hint', textFor(event, 'run.lastCall.hint')),
    button(t('run.end'), end),
    el('p', 'host-hint', t('run.end.hint')),
  ]);
}
