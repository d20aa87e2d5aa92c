// Lists the games of a record that has several.
import { button, el } from '../app/dom.js';
import { joinWithDots, t } from '../app/text.js';
import { occasionOf, outcomeOf, pairOf } from './words.js';

/** @type {(games: import('./read.js').ListedGame[], choose: (index: number) => Promise<void>) => HTMLElement} */
export function gameList(games, choose) {
  const rows = games.map((game, index) => {
    const named = game.tags.south || game.tags.north;
    const row = button('', () => choose(index), 'game-option');
    row.append(
      el('strong', {}, named ? pairOf(game) : t('record.numbered', { number: index + 1 })),
      ' ',
      el('span', 'record-outcome', outcomeOf(game)),
      ' ',
      el('span', 'quiet', joinWithDots([occasionOf(game), t('record.moves', { count: game.moves })])),
    );
    return el('li', {}, row);
  });
  const heading = el('h1', {}, t('record.games', { count: games.length }));
  return el('div', 'record-form', heading, el('ol', 'game-options', ...rows));
}
