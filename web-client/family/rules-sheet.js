// A game's rules in a sheet, for someone at a table or waiting for one.
import { button, el } from '../app/dom.js';
import { t } from '../app/text.js';
import { openAbout } from '../panels/about.js';
import { openSheet } from '../app/sheet.js';
import { gameName } from '../table/words.js';
import { lessonOf } from './lesson.js';

/** @type {(game: string, showLandings: boolean, until: AbortSignal) => import('../app/dom.js').Child[]} */
export const rulesOf = (game, showLandings, until) => [
  ...lessonOf(game, until),
  showLandings && el('p', 'quiet', t('learn.preview')),
  // In a new tab, so that nobody leaves their seat to read it.
  el('a', { class: 'button', href: `games/${game}`, target: '_blank' }, t('learn.story', { game: gameName(game) })),
  button(t('about.title'), openAbout, 'text-button'),
];

/** @param {string} game */
export const openRules = (game, showLandings = false) =>
  openSheet(t('panel.learn'), (closed) => [el('div', 'lesson', ...rulesOf(game, showLandings, closed))]);
