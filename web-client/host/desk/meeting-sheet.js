// One meeting: scoring it, correcting it, and putting it on the wall.
import { button, closeSheet, el, redraw } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { tablePath } from '../../app/router.js';
import { joinWithDots, t } from '../../app/text.js';
import { formatOf, textFor } from '../../event/formats/index.js';
import { pairNames, resultOf, tableName } from '../../event/words.js';
import { confirmFirst } from '../../app/confirm.js';
import { openSheet } from '../../app/sheet.js';
import { SEATS } from '../../table/words.js';
import { linkBeside } from '../elements.js';
import { progressOfMeeting } from '../words.js';

/** @import { Meeting, Result } from '../../event/types.js' @import { Hosting } from './model.js' */

const RESULTS = /** @type {const} */ (['south', 'north', 'draw', null]);

/** @type {(hosting: Hosting, meeting: Meeting) => string} */
const describe = ({ event, desk }, meeting) =>
  joinWithDots([
    meeting.status === 'over' && formatOf(event).roundName(event, meeting.round),
    meeting.board && t('meeting.board'),
    progressOfMeeting(meeting),
    meeting.status !== 'over' &&
      meeting.number !== null &&
      meeting.number === desk.settings.featured &&
      t('tables.featured'),
  ]);

/** @type {(hosting: Hosting, meeting: Meeting) => import('./row-list.js').RowFacts} */
export const meetingRow = (hosting, meeting) => ({
  key: meeting.meeting,
  badge: `${meeting.number ?? '–'}`,
  title: pairNames(meeting),
  detail: describe(hosting, meeting),
  tone: meeting.awaits_host
    ? 'urgent'
    : ({ playing: 'playing', over: 'resting', disputed: 'urgent' }[/** @type {'over'} */ (meeting.status)] ??
      'waiting'),
  open: () => openMeeting(hosting, meeting),
});

/** @type {(hosting: Hosting, meeting: Meeting, result: Result | null) => HTMLElement} */
function resultButton(hosting, meeting, result) {
  const outcome = resultOf({ ...meeting, result, how: null, awaits_host: false });
  const over = meeting.status === 'over';
  async function settle() {
    if (!(await hosting.act('settle', { meeting: meeting.meeting, result }))) return;
    closeSheet();
    toast(t('settle.done', { pair: pairNames(meeting), outcome }));
  }
  // A result can be corrected again, but a game that has been stopped cannot go on.
  const warning =
    !over &&
    (result ? meeting.table && t('settle.stop.warning', { outcome }) : textFor(hosting.event, 'settle.off.warning'));
  const act = warning ? () => confirmFirst(t(result ? 'settle.stop' : 'settle.off'), warning, settle) : settle;
  const current = over && (result ? meeting.result === result : meeting.how === 'called_off');
  const element = button(
    result ? outcome : t('settle.off'),
    current ? closeSheet : act,
    current ? 'button main' : 'button',
  );
  if (current) element.setAttribute('aria-current', 'true');
  return element;
}

/**
 * The three ways on from a knockout's meeting that has no result.
 * @type {(hosting: Hosting, meeting: Meeting) => HTMLElement[]}
 */
function rulingButtons(hosting, meeting) {
  /** @param {string} action */
  const rule = async (action) => (await hosting.act(action, { meeting: meeting.meeting })) && closeSheet();
  const putOut = () => confirmFirst(t('settle.bothOut'), t('settle.bothOut.warning'), () => rule('put_out'));
  return [
    button(t('settle.replay'), () => rule('replay')),
    ...SEATS.map((seat) => resultButton(hosting, meeting, seat)),
    button(t('settle.bothOut'), putOut),
  ];
}

/** @type {(hosting: Hosting, meeting: Meeting) => import('../../app/dom.js').Child[]} */
function contentsFor(hosting, meeting) {
  const { status, number, north, tables, awaits_host } = meeting;
  const featured = hosting.desk.settings.featured === number;
  const feature = () => hosting.configure({ featured: featured ? null : number });
  // One that is paired by hand for the next round can only be called off.
  const begun = meeting.round <= hosting.event.round;
  const choices = awaits_host
    ? rulingButtons(hosting, meeting)
    : (begun ? RESULTS : [null]).map((result) => resultButton(hosting, meeting, result));
  const latest = tables[tables.length - 1];
  return [
    el('div', {}, el('h3', {}, pairNames(meeting)), el('p', 'quiet', describe(hosting, meeting))),
    north && begun && el('p', {}, t(awaits_host ? 'settle.rule' : status === 'over' ? 'settle.correct' : 'settle.ask')),
    north && el('div', 'choices', ...choices),
    latest &&
      el(
        'div',
        'desk-tools desk-aside',
        status !== 'over' && button(t(featured ? 'tables.unfeature' : 'tables.feature'), feature),
        linkBeside(t(status === 'over' ? 'tables.replay' : 'tables.watch'), tablePath(latest, true)),
      ),
  ];
}

/** @type {(hosting: Hosting, opened: Meeting) => void} */
export function openMeeting(hosting, opened) {
  const body = el('div', 'host-stack');
  function draw() {
    const meeting = hosting.meeting(opened.meeting) ?? opened;
    const facts = [pairNames(meeting), describe(hosting, meeting), meeting.result, meeting.tables, hosting.event.round];
    redraw(body, facts, () => contentsFor(hosting, meeting));
  }
  openSheet(opened.north ? tableName(opened.number) : t('meeting.bye'), (closed) => {
    hosting.changed.listen(draw, closed);
    draw();
    return [body];
  });
}
