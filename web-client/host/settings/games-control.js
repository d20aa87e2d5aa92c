// The control for what two guests play when they meet: one game, a pair or a match. It sets `games` and `best_of`.
import { el } from '../../app/dom.js';
import { t, tryText } from '../../app/text.js';
import { menu, oneOf } from './controls.js';

const MATCH = 'match';
const MATCH_LENGTHS = [2, 3, 4, 5, 6, 7, 8, 9];
const USUAL_LENGTH = 3;

/** @returns {import('./controls.js').Control} */
export function gamesControl() {
  const kind = oneOf('games', [1, 2, MATCH], (value) => tryText(`setting.games.${value}`));
  const length = menu(
    'best_of',
    () => MATCH_LENGTHS,
    (count) => t('format.match', { count }),
  );
  return {
    element: el('div', 'host-setting host-games', kind.element, length.element),
    read: () => (kind.read() === MATCH ? { games: 1, best_of: length.read() } : { games: kind.read(), best_of: null }),
    write({ games, best_of }) {
      kind.write(best_of ? MATCH : games);
      length.write(best_of ?? USUAL_LENGTH);
      length.element.hidden = !best_of;
    },
  };
}
