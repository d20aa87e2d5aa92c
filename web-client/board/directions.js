// Says whether stones go clockwise or counter-clockwise, which stays true however the board is turned.
import { t } from '../app/text.js';
import { originOf, sownBy } from './stones.js';

/** @import { Geometry, Move } from '../types.js' */

/** @type {(board: Geometry, from: number, to: number) => 'clockwise' | 'counterClockwise'} On a ring of two rows. */
export function wayRound({ pits, columns }, from, to) {
  const [a, b] = [from, to].map((pit) => ({ x: pits[pit].column - (columns - 1) / 2, y: (pits[pit].row % 2) - 0.5 }));
  return a.x * b.y > a.y * b.x ? 'clockwise' : 'counterClockwise';
}

/** @type {(board: Geometry, move: Move, title: string) => string} Adds the direction, if the player chose one. */
export function withDirection(board, move, title) {
  const origin = originOf(move);
  // A move that says more than its pit chose a direction, unless it chose pits to take or an end to enter at.
  const choseOtherwise = move.steps.some((step, index) => step.kind === 'capture' && ('to' in step || index === 1));
  if (move.move === board.pits[origin].name || choseOtherwise) return title;
  const [first] = sownBy(move.steps);
  return t(`move.${wayRound(board, origin, first)}`, { move: title });
}

/**
 * What Bao's notation means by the mover's left or right: a way round, or the end where a capture enters.
 * @param {Geometry} board
 * @param {number[]} counts Of each hole, before the move.
 * @param {number} start
 * @param {'L' | 'R'} side
 * @returns {{way: 'clockwise' | 'counterClockwise' | 'kichwa', pit?: string}}
 */
export function meaningOfSide({ pits, columns }, counts, start, side) {
  const { owner, row, column } = pits[start];
  /** @type {(row: number, column: number) => number} */
  const pitAt = (row, column) => pits.findIndex((pit) => pit.row === row && pit.column === column);
  const inFront = row === 1 || row === 2;
  const inReserve = counts[pits.length + (owner === 'south' ? 0 : 1)];
  if (inFront && inReserve > 0 && counts[pitAt(3 - row, column)] > 0) {
    const end = (side === 'L') === (owner === 'south') ? 0 : columns - 1;
    return { way: 'kichwa', pit: pits[pitAt(row, end)].name };
  }
  return { way: (side === 'R') === inFront ? 'clockwise' : 'counterClockwise' };
}
