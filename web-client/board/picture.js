// A small board that illustrates something and takes no moves.
import { el } from '../app/dom.js';
import { Board } from './board.js';
import { atRest, holesAfter } from './stones.js';

/**
 * @param {import('../types.js').Position} start On two rows, in sowing order.
 * @param {AbortSignal} until
 */
export function picture(start, until) {
  const columns = start.pits.length / 2;
  /** @type {import('../types.js').Pit[]} */
  const pits = start.pits.map((_, pit) =>
    pit < columns
      ? { name: '', owner: 'south', row: 1, column: pit }
      : { name: '', owner: 'north', row: 0, column: 2 * columns - 1 - pit },
  );
  const board = new Board({ rows: 2, columns, pits, stores: 'score', majority: null }, until, 'div');
  board.draw(atRest(holesAfter({ start, history: [] }, 0)), 0);
  return { board, element: el('div', { class: 'picture', 'aria-hidden': 'true' }, board.element) };
}
