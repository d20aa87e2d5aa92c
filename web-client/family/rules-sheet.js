// Shows a game's rules, or its tips, to someone who is at a table or about to sit down.
import { getSaved } from '../app/device.js';
import { button, el, fill } from '../app/dom.js';
import { t } from '../app/text.js';
import { loadGames } from '../games/load.js';
import { openAbout } from '../panels/about.js';
import { lessonButton } from '../panels/ways-to-learn.js';
import { openSheet } from '../app/sheet.js';
import { gameName } from '../table/words.js';
import { rulesOf, tipsOf } from './lesson.js';

/** @import { Child } from '../app/dom.js' */

/** @type {(game: string, showLandings: boolean, until: AbortSignal) => Child[]} */
const rulesAndStory = (game, showLandings, until) => [
  ...rulesOf(game, until),
  showLandings && el('p', 'quiet', t('learn.preview')),
  // The link opens a new tab, so that nobody leaves their seat to read it.
  el('a', { class: 'button', href: `games/${game}`, target: '_blank' }, t('learn.story', { game: gameName(game) })),
  button(t('about.title'), openAbout, 'text-button'),
];

/** @param {string} game */
export const openRules = async (game) =>
  (await loadGames(game)) &&
  openSheet(t('panel.rules'), (closed) => [el('div', 'lesson', ...rulesAndStory(game, false, closed))]);

/** @type {(game: string, until: AbortSignal, content: () => Child[]) => HTMLElement} */
function onceLoaded(game, until, content) {
  const holder = el('div', 'lesson');
  loadGames(game).then((loaded) => loaded && !until.aborted && fill(holder, content()));
  return holder;
}

/** @type {(game: string, until: AbortSignal) => HTMLElement} */
export const tipsSection = (game, until) => onceLoaded(game, until, () => [tipsOf(game)]);

/** @type {import('../table/panel-controls.js').Panel['build']} */
export function build(view, until) {
  const { game, show_landings } = view.table;
  return [
    !getSaved('lessons').includes(game) &&
      lessonButton(view, t('better.newcomer', { game: gameName(game) }), 'button main'),
    onceLoaded(game, until, () => rulesAndStory(game, show_landings, until)),
  ];
}
