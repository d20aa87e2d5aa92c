// Pieces that a guest's page and their table both show.
import { button, el } from '../app/dom.js';
import { t } from '../app/text.js';
import { promptFor } from '../event/prompts.js';
import { waitWords } from '../event/words.js';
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

/** @type {(number: number, own?: string | null) => HTMLElement} */
export function topicOf(number, own) {
  const { label, text } = promptFor(number, own);
  return el('p', 'guest-topic', el('strong', {}, label), ' ', el('bdi', {}, text));
}

/** @type {(game: string, label: string) => HTMLElement} */
export const rulesButton = (game, label) =>
  button(label, async () => (await load(import('../family/rules-sheet.js')))?.openRules(game));

/**
 * @param {string} game
 * @param {() => AbortSignal} whileFree Gives a signal that ends when the guest is wanted.
 */
export function lessonButton(game, whileFree) {
  async function open() {
    const until = whileFree();
    (await load(import('../learn/first-lesson.js')))?.openFirstLesson(game, until);
  }
  return button(t('guest.lesson', { game: gameName(game) }), open);
}

/**
 * Whatever is counting down for this guest.
 * @param {import('./model.js').Evening} evening
 */
export const timeWords = ({ live, call }) => waitWords(live, call?.time_left_ms);
