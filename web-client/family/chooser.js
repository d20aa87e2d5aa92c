// The sheet in which a game is chosen on the home page.
import { button, closeSheet, el, fill } from '../app/dom.js';
import { t } from '../app/text.js';
import { loadGames } from '../games/load.js';
import { ask, session } from '../net/session.js';
import { openSheet } from '../app/sheet.js';
import { gameName } from '../table/words.js';
import { openingPicture } from './lesson.js';
import { cardOf } from './story.js';

/**
 * @param {{options: {game: string}, board: HTMLElement, name: HTMLElement, change: HTMLElement}} home What the choice changes.
 * @param {AbortSignal} until
 */
export async function chooseGame({ options, board, name, change }, until) {
  // The list of games comes with the server's welcome, which may not have arrived yet.
  if (!session.games.length && !(await ask('ping'))) return;
  if (!(await loadGames(...session.games)) || until.aborted) return;

  /** @param {string} game */
  function choose(game) {
    options.game = game;
    fill(name, [el('a', { class: 'chosen-game', href: `games/${game}` }, gameName(game))]);
    change.textContent = t('family.change');
    // The picture is as high as the one that it replaces, so that the buttons stay under the thumb.
    fill(board, [el('div', 'picture chosen-board', openingPicture(game, until, { fill: true }))]);
    closeSheet();
  }
  /** @param {string} game */
  function option(game) {
    const { place, line } = cardOf(game);
    const element = button('', () => choose(game), 'game-option');
    element.setAttribute('aria-current', String(game === options.game));
    element.append(el('strong', {}, gameName(game)), ' ', el('span', 'eyebrow', place), ' ', el('span', 'quiet', line));
    return el('li', {}, element);
  }
  openSheet(t('family.choose'), () => [
    el('p', 'quiet', t('family.meetText'), ' ', el('a', { class: 'family-link', href: 'games' }, t('family.meet'))),
    el('ul', 'game-options', ...session.games.map(option)),
  ]);
}
