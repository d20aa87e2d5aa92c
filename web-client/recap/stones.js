// Places the stones that lie in the pit above each of a recap's figures.
import { scatter } from '../board/layout.js';

/** A pit's width, in stones. */
export const PIT_WIDTH = 5;
const MOST_STONES = 12;
const COLOURS = 5;

/**
 * One stone for each thing counted, until the pit is full. Lengths are in stones, from the middle of the pit.
 * @type {(count: number, pit: number) => {x: number, y: number, colour: number}[]}
 */
export function stonesFor(count, pit) {
  const spot = scatter({ width: PIT_WIDTH, height: PIT_WIDTH }, 1, pit);
  return Array.from({ length: Math.min(count, MOST_STONES) }, (_, index) => ({
    ...spot(index),
    colour: (index * 3 + pit) % COLOURS,
  }));
}
