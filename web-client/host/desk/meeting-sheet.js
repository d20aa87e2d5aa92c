// The sheet for one meeting, in which the host enters or corrects its result, or features it on the wall.
import { button, closeSheet, el, redraw } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { load } from '../../app/on-demand.js';
import { tablePath } from '../../app/router.js';
import { joinWithDots, t } from '../../app/text.js';
import { formatOf, textForFormat } from '../../event/formats/index.js';
import { pairNames, resultText, tableName } from '../../event/words.js';
import { confirmFirst } from '../../app/confirm.js';
import { SEATS } from '../../table/words.js';
import { newTabLink } from '../elements.js';
import { progressOfMeeting } from '../words.js';

/** @import { Meeting, Result } from '../../types.js' @import { DeskModel } from './model.js' */

const RESULTS = /** @type {const} */ (['south', 'north', 'draw', null]);

/** @type {(model: DeskModel, meeting: Meeting) => string} */
const describe = ({ event, desk }, meeting) =>
  joinWithDots([
    meeting.status === 'over' && formatOf(event).roundName(event, meeting.round),
    meeting.board && t('meeting.board'),
    meeting.tablet && t('meeting.tablet'),
    meeting.paused ? t('meeting.paused') : progressOfMeeting(meeting),
    meeting.status !== 'over' &&
      meeting.number !== null &&
      meeting.number === desk.settings.featured &&
      t('tables.featured'),
  ]);

/** @type {(model: DeskModel, meeting: Meeting) => import('./row-list.js').RowContent} */
export const meetingRow = (model, meeting) => ({
  key: meeting.meeting,
  badge: `${meeting.number ?? '–'}`,
  title: pairNames(meeting),
  detail: describe(model, meeting),
  tone:
    meeting.awaits_host || meeting.paused
      ? 'urgent'
      : ({ playing: 'playing', over: 'resting', disputed: 'urgent' }[/** @type {'over'} */ (meeting.status)] ??
        'waiting'),
  open: () => openMeeting(model, meeting),
});

/** @type {(model: DeskModel, meeting: Meeting, result: Result | null) => HTMLElement} */
function resultButton(model, meeting, result) {
  const outcome = resultText({ ...meeting, result, how: null, awaits_host: false });
  const over = meeting.status === 'over';
  async function settle() {
    if (!(await model.act('settle', { meeting: meeting.meeting, result }))) return;
    closeSheet();
    toast(t('settle.done', { pair: pairNames(meeting), outcome }));
  }
  // Ask before stopping a game. A result can be corrected later, but a stopped game cannot go on.
  const warning =
    !over &&
    (result
      ? meeting.table && t('settle.stop.warning', { outcome })
      : textForFormat(model.event, 'settle.off.warning'));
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
 * The host's choices for a knockout's meeting that has no result: replay it, award it, or put both guests out.
 * @type {(model: DeskModel, meeting: Meeting) => HTMLElement[]}
 */
function rulingButtons(model, meeting) {
  /** @param {'replay' | 'put_out'} action */
  const rule = async (action) => (await model.act(action, { meeting: meeting.meeting })) && closeSheet();
  const putOut = () => confirmFirst(t('settle.bothOut'), t('settle.bothOut.warning'), () => rule('put_out'));
  return [
    button(t('settle.replay'), () => rule('replay')),
    ...SEATS.map((seat) => resultButton(model, meeting, seat)),
    button(t('settle.bothOut'), putOut),
  ];
}

/** @type {(model: DeskModel, meeting: Meeting, arbiter: HTMLElement) => import('../../app/dom.js').Child[]} */
function contentsFor(model, meeting, arbiter) {
  const { status, number, north, tables, awaits_host } = meeting;
  const featured = model.desk.settings.featured === number;
  const feature = () => model.configure({ featured: featured ? null : number });
  // A meeting that was paired by hand for the next round has not begun, so it can only be called off.
  const begun = meeting.round <= model.event.round;
  const choices = awaits_host
    ? rulingButtons(model, meeting)
    : (begun ? RESULTS : [null]).map((result) => resultButton(model, meeting, result));
  const latest = tables[tables.length - 1];
  return [
    el('div', {}, el('h3', {}, pairNames(meeting)), el('p', 'quiet', describe(model, meeting))),
    arbiter,
    north && begun && el('p', {}, t(awaits_host ? 'settle.rule' : status === 'over' ? 'settle.correct' : 'settle.ask')),
    north && el('div', 'choices', ...choices),
    latest &&
      el(
        'div',
        'desk-tools desk-aside',
        status !== 'over' && button(t(featured ? 'tables.unfeature' : 'tables.feature'), feature),
        newTabLink(t(status === 'over' ? 'tables.replay' : 'tables.watch'), tablePath(latest, true)),
      ),
  ];
}

/** @type {(model: DeskModel, opened: Meeting) => void} */
export function openMeeting(model, opened) {
  const [body, arbiter] = [el('div', 'host-stack'), el('div', { hidden: true })];
  function draw() {
    const meeting = model.meeting(opened.meeting) ?? opened;
    const facts = [pairNames(meeting), describe(model, meeting), meeting.result, meeting.tables, model.event.round];
    redraw(body, facts, () => contentsFor(model, meeting, arbiter));
  }
  /** @param {AbortSignal} closed */
  async function addArbiter(closed) {
    if (opened.status === 'over' || opened.board) return;
    const module = await load(import('./arbiter.js'));
    if (!closed.aborted) module?.showArbiter(arbiter, model, opened.meeting, closed);
  }
  model.openLiveSheet(opened.north ? tableName(opened.number) : t('meeting.bye'), draw, [body], addArbiter);
}
