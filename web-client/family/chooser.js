// The sheet in which a game is chosen on the home page.
import { button, closeSheet, el, fill } from '../app/dom.js';
import { t } from '../app/text.js';
import { loadGames } from '../games/load.js';
import { familyOf, listedAs, withoutVariants } from '../games/registry.js';
import { ask, session } from '../net/session.js';
import { openSheet } from '../app/sheet.js';
import { gameName } from '../table/words.js';
import { openingPicture } from './lesson.js';
import { cardOf } from './story.js';
import { VariantFields } from './variant-fields.js';

/**
 * @param {{options: {game: string}, board: HTMLElement, name: HTMLElement, change: HTMLElement}} home What the choice changes.
 * @param {AbortSignal} until
 */
export async function chooseGame({ options, board, name, change }, until) {
  // The list of games comes with the server's welcome, which may not have arrived yet.
  if (!session.games.length && !(await ask('ping'))) return;
  if (!(await loadGames(...session.games)) || until.aborted) return;
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();

  /** @param {string} game */
  function choose(game) {
    options.game = game;
    markChosen();
    fill(name, [el('a', { class: 'chosen-game', href: `games/${game}` }, gameName(game))]);
    change.textContent = t('family.change');
    // The picture is as high as the one that it replaces, so that the buttons stay under the thumb.
    fill(board, [el('div', 'picture chosen-board', openingPicture(game, until, { fill: true }))]);
  }
  /** @param {string} listed */
  function option(listed) {
    const { place, line } = cardOf(listed);
    // A change of variant counts at once, since the sheet may be closed without another tap.
    const variants = new VariantFields(choose);
    variants.show(listedAs(options.game) === listed ? options.game : listed);
    function chooseAndClose() {
      choose(variants.game);
      closeSheet();
    }
    const element = button('', chooseAndClose, 'game-option');
    element.append(
      el('strong', {}, gameName(listed)),
      ' ',
      el('span', 'eyebrow', place),
      ' ',
      el('span', 'quiet', line),
    );
    buttons.set(listed, element);
    return el('li', {}, element, variants.element);
  }
  function markChosen() {
    buttons.forEach((element, game) => element.setAttribute('aria-current', String(game === listedAs(options.game))));
  }

  const games = withoutVariants(session.games);
  const lists = [...new Set(games.map(familyOf))].map((family) =>
    el('ul', 'game-options', ...games.filter((game) => familyOf(game) === family).map(option)),
  );
  markChosen();
  openSheet(t('family.choose'), () => [
    el('p', 'quiet', t('family.meetText'), ' ', el('a', { class: 'family-link', href: 'games' }, t('family.meet'))),
    ...lists,
  ]);
}
