// Draws how to set out a wooden board. It is only an outline, to save ink.
import { el } from '../../app/dom.js';
import { t } from '../../app/text.js';

/** @param {{board: import('../../types.js').Geometry, start: import('../../types.js').Position}} opening */
export function boardOutline({ board: { rows, columns, pits, stores }, start }) {
  const grid = Array.from({ length: rows }, () => /** @type {HTMLElement[]} */ ([]));
  pits.forEach(({ row, column, square }, pit) => {
    grid[row][column] = el('span', square ? 'paper-square' : {}, start.pits[pit] ? `${start.pits[pit]}` : '');
  });
  const store = () => stores === 'score' && el('span');
  const board = el(
    'div',
    { class: `paper-board ${rows > 2 ? 'paper-halves' : ''}`, 'aria-hidden': 'true' },
    store(),
    el('div', {}, ...grid.map((row) => el('div', {}, ...row))),
    store(),
  );
  board.style.setProperty('--across', `${columns + (stores === 'score' ? 2 : 0)}`);
  return el('div', 'paper-start', board, el('p', {}, t(`paper.start.${stores}`, { count: start.stores[0] })));
}
