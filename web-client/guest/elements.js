// Buttons and texts that a guest's page and the page of their table both show.
import { button, el } from '../app/dom.js';
import { t } from '../app/text.js';
import { isCompeting, textForFormat } from '../event/formats/index.js';
import { promptFor } from '../event/prompts.js';
import { waitText } from '../event/words.js';
import { load } from '../app/on-demand.js';
import { gameName } from '../table/words.js';

/** @param {import('./next-step.js').Action[]} actions */
export const actionButtons = (actions) =>
  el(
    'div',
    'guest-actions',
    ...actions.map(({ label, act, main, minor }) =>
      button(label, act, main ? 'button main' : minor ? 'text-button' : 'button'),
    ),
  );

/** @type {(figure: string, label: string) => HTMLElement} */
export const total = (figure, label) => el('p', {}, el('strong', {}, figure), ' ', label);

/**
 * The action that begins a break after any game in hand, or takes that back.
 * @type {(model: import('./model.js').GuestModel) => import('./next-step.js').Action}
 */
export function breakAction(model) {
  const { you, call, live } = model;
  const format = { format: live.event?.format ?? '' };
  if (you?.resting_next) return { label: textForFormat(format, 'guest.stayOn'), act: () => model.act('ready') };
  const label = textForFormat(format, call ? 'guest.restNext' : 'guest.rest');
  return { label, act: () => model.act('rest') };
}

/**
 * In a competition, a meeting has a topic only if the host wrote it.
 * @type {(event: import('../types.js').HostedEvent, meeting: import('../types.js').Meeting | null) => boolean}
 */
export const hasTopic = (event, meeting) => !isCompeting(event) || Boolean(meeting?.prompt);

/**
 * The conversation topic for a meeting. `own` is the host's prompt for it, if any.
 * @type {(number: number, own?: string | null) => HTMLElement}
 */
export function topicLine(number, own) {
  const { label, text } = promptFor(number, own);
  return el('p', 'guest-topic', el('strong', {}, label), ' ', el('bdi', {}, text));
}

/** @type {(game: string, label: string, style?: string) => HTMLElement} */
export const rulesButton = (game, label, style) =>
  button(label, async () => (await load(import('../family/rules-sheet.js')))?.openRules(game), style);

/**
 * @param {string} game
 * @param {() => AbortSignal} whileFree Gives a signal that aborts when the guest is called to a table.
 */
export function lessonButton(game, whileFree) {
  async function open() {
    const until = whileFree();
    (await load(import('../learn/first-lesson.js')))?.openFirstLesson(game, until);
  }
  return button(t('guest.lesson', { game: gameName(game) }), open);
}

/**
 * The countdown that matters to this guest: to the next round, or to their meeting's time limit.
 * @param {import('./model.js').GuestModel} model
 */
export const countdownText = ({ live, call }) => waitText(live, call?.time_left_ms);
