// Which way stones go round, in words that hold however the board is turned.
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
  const choseOtherwise = move.steps.some((step, index) => step.kind === 'capture' && (step.to || index === 1));
  if (move.move === board.pits[origin].name || choseOtherwise) return title;
  const [first] = sownBy(move.steps);
  return t(`move.${wayRound(board, origin, first)}`, { move: title });
}
