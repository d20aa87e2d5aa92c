// The control for an evening's game: a menu, any choices of variant, a line about the game and a link to its page.
import { el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { VariantFields } from '../../family/variant-fields.js';
import { goalOf, loadGames } from '../../games/load.js';
import { listedAs, withoutVariants } from '../../games/registry.js';
import { session } from '../../net/session.js';
import { gameName } from '../../table/words.js';
import { menu } from './controls.js';

/** @returns {import('./controls.js').Control} */
export function gameControl() {
  const games = menu('game', () => withoutVariants(session.games), gameName);
  const variants = new VariantFields();
  const about = el('p', 'host-hint');
  games.element.append(variants.element, about);

  /** @param {string} game */
  async function describe(game) {
    if (!(await loadGames(game)) || game !== variants.game) return;
    const link = el('a', { href: `games/${game}`, target: '_blank' }, t('setting.game.more'));
    redraw(about, game, () => [goalOf(game), ' ', link]);
  }
  return {
    element: games.element,
    read: () => (games.read() === listedAs(variants.game) ? variants.game : games.read()),
    write(game) {
      games.write(listedAs(game));
      variants.show(game);
      describe(game);
    },
  };
}
