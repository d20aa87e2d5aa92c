// Shows a game's rules in a sheet or a panel, for someone who is at a table or waiting for one.
import { button, el, fill } from '../app/dom.js';
import { t } from '../app/text.js';
import { loadGames } from '../games/load.js';
import { openAbout } from '../panels/about.js';
import { openSheet } from '../app/sheet.js';
import { gameName } from '../table/words.js';
import { lessonOf } from './lesson.js';

/** @type {(game: string, showLandings: boolean, until: AbortSignal) => import('../app/dom.js').Child[]} */
const rulesOf = (game, showLandings, until) => [
  ...lessonOf(game, until),
  showLandings && el('p', 'quiet', t('learn.preview')),
  // The link opens a new tab, so that nobody leaves their seat to read it.
  el('a', { class: 'button', href: `games/${game}`, target: '_blank' }, t('learn.story', { game: gameName(game) })),
  button(t('about.title'), openAbout, 'text-button'),
];

/** @param {string} game */
export const openRules = async (game, showLandings = false) =>
  (await loadGames(game)) &&
  openSheet(t('panel.learn'), (closed) => [el('div', 'lesson', ...rulesOf(game, showLandings, closed))]);

/** @type {(holder: HTMLElement, game: string, showLandings: boolean, until: AbortSignal) => Promise<void>} */
export async function fillWithRules(holder, game, showLandings, until) {
  if ((await loadGames(game)) && !until.aborted) fill(holder, rulesOf(game, showLandings, until));
}
