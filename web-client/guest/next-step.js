// What a guest should do next, for every state that they can be in.
import { go, tablePath } from '../app/router.js';
import { joinWithDots, t, tryText } from '../app/text.js';
import { formatOf } from '../event/formats/index.js';
import { guestName, resultOf, tableName } from '../event/words.js';
import { sidesOf } from './model.js';
import { reportStep } from './report-result.js';

/**
 * @import { HostedEvent, Meeting, You } from '../event/types.js'
 * @import { Evening } from './model.js'
 * @typedef {{label: string, act: () => unknown, main?: boolean, minor?: boolean}} Action
 */

/**
 * @typedef {object} Step
 * @property {'wait' | 'call' | 'play' | 'rest'} mood
 * @property {string} [above] A small line over the heading.
 * @property {string} heading
 * @property {string} [across] Whom to look for.
 * @property {string} text
 * @property {string} [caution]
 * @property {Action[]} [actions]
 */

/** @type {(key: string, mood: Step['mood'], values?: Record<string, string>) => Step} */
const said = (key, mood, values) => ({
  mood,
  heading: tryText(`step.${key}`, values) || t('step.unknown'),
  text: tryText(`step.${key}.text`, values) || t('step.unknown.text'),
});

/** @type {(event: HostedEvent, meeting: Meeting) => string} */
function pairCaution({ games, clock, scored }, { board }) {
  if (games !== 2) return '';
  const key = board ? 'pair.onBoard' : clock ? 'pair.warningTimed' : 'pair.warning';
  return t(scored ? key : `${key}.unscored`);
}

/** What to know before playing. @type {(event: HostedEvent, meeting: Meeting) => string} */
export const cautionFor = (event, meeting) =>
  [meeting.replay && meeting.game === 1 && t('guest.replay'), pairCaution(event, meeting)].filter(Boolean).join(' ');

/** @type {(evening: Evening, event: HostedEvent, meeting: Meeting) => Action[]} */
export const skipping = (evening, event, { meeting, game }) =>
  formatOf(event).casual && game === 1
    ? [{ label: t('guest.skip'), act: () => evening.act('skip', { meeting }), minor: true }]
    : [];

/** @type {(evening: Evening, event: HostedEvent, you: You, meeting: Meeting) => Step} */
function meetingStep(evening, event, you, meeting) {
  const { ours, theirs, partner } = sidesOf(meeting, you.guest);
  const name = guestName(partner);
  const place = {
    above:
      meeting.game === 2
        ? t('pair.second')
        : joinWithDots([meeting.replay && t('meeting.replay'), meeting.board && t('meeting.board')]),
    heading: tableName(meeting.number),
    across: t('step.across', { name }),
  };
  const { table } = you;
  const toBoard = table ? [{ label: t('guest.toBoard'), act: () => go(tablePath(table)), main: true }] : [];
  if (you.status === 'playing') {
    if (meeting.board) {
      const step = reportStep(evening, event, you, meeting);
      // A board counts as in play after a while, even if the other never came.
      const skip = meeting.status === 'playing' ? skipping(evening, event, meeting) : [];
      return { ...place, ...step, actions: [...(step.actions ?? []), ...skip] };
    }
    return { ...place, mood: 'call', text: t('step.playing.text'), actions: toBoard };
  }
  const caution = cautionFor(event, meeting);
  const skip = skipping(evening, event, meeting);
  if (meeting.seated[ours]) {
    const text = t(meeting.here[theirs] ? 'step.seated.text' : 'step.seated.unreached', { name });
    return { ...place, mood: 'play', text, caution, actions: [...toBoard, ...skip] };
  }
  const sit = { label: t('guest.seated'), act: () => evening.sit(), main: true };
  const text = t(meeting.seated[theirs] ? 'step.called.awaited' : 'step.called.text', { name });
  return { ...place, mood: 'call', text, caution, actions: [sit, ...skip] };
}

/** @type {(evening: Evening, you: You) => Step} */
function waitingStep(evening, you) {
  const { why, meeting, again } = you;
  if (meeting?.north) {
    const name = guestName(sidesOf(meeting, you.guest).partner);
    return { ...said('queued', 'wait', { name }), caution: meeting.replay ? t('guest.replay') : '' };
  }
  if (why !== 'met_them_all') return said(why ?? 'unknown', 'wait');
  if (again) return said('again', 'wait');
  const actions = [{ label: t('guest.again'), act: () => evening.act('ready', { again: true }), main: true }];
  return { ...said(why, 'wait'), actions };
}

/** @type {(evening: Evening, event: HostedEvent, you: You) => Step} */
export function nextStep(evening, event, you) {
  const { status, history } = you;
  const last = history[history.length - 1];
  /** @type {(label: string) => Action[]} */
  const ready = (label) => [{ label, act: () => evening.act('ready'), main: true }];
  if (status === 'removed') return said('removed', 'rest');
  const format = formatOf(event);
  const special = you.meeting ? null : format.stepFor?.(event, you);
  if (event.phase === 'ended') return said(special ?? 'ended', 'rest');
  if (evening.call) return meetingStep(evening, event, you, evening.call);
  const above = last?.north && last.result ? resultOf(last, you.guest) : '';
  switch (status) {
    case 'waiting':
      return {
        ...(special ? said(special, 'wait') : waitingStep(evening, you)),
        above: format.hasRounds && last?.round === event.round ? above : '',
      };
    case 'chatting':
      return {
        ...said('chatting', 'rest'),
        above,
        caution: event.phase === 'last_call' ? t('guest.lastCall') : '',
        actions: ready(t('guest.ready')),
      };
    case 'resting':
      return { ...said(special ?? 'resting', 'rest'), actions: ready(t('guest.return')) };
    case 'out':
      return said(history.length ? 'out' : 'tooLate', 'rest');
    case 'left':
      return { ...said('left', 'rest'), actions: [{ label: t('guest.rejoin'), act: () => evening.join() }] };
    default:
      return said(status, 'rest');
  }
}
