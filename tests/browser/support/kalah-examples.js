// What happens in the examples of Kalah's rules and lesson, as `describeRecord` puts it, for each number of stones.
import { FAMILIES } from '../../../web-client/games/registry.js';

/** @param {number} stones */
function outcomes(stones) {
  const half = 6 * stones;
  const captured = `take 1 from D; take 6 from c; stores ${half - 9}-${half - 17}`;
  return {
    sow: [`${stones} from E to ${'abcd'[stones - 3]}; stores 1-0`],
    again: [`${stones} from ${'DCBA'[stones - 3]} to store; again; stores 1-0`],
    capture: [`2 from B to D; ${captured}`, `3 from A to D; ${captured}`],
    captureAlone: [`1 from A to B; take 1 from B; stores ${half - 4}-${half - 4}`],
    noCaptureAlone: ['1 from A to B'],
    end: [`1 from F to store; stores ${half + 1}-${half - 1}; south by row_empty`],
    challenge: [
      `3 from D to store; again; 2 from B to D; take 1 from D; take 8 from c; stores ${half - 6}-${half - 14}`,
    ],
  };
}

/** Gives them by "GAME NAME". `pick` gets the outcome of an example's own move, then those of any others it accepts. */
export const kalahExamples = (pick) =>
  Object.fromEntries(
    Object.entries(FAMILIES.kalah.variants).flatMap(([game, { stones }]) =>
      Object.entries(outcomes(Number(stones))).map(([name, all]) => [`${game} kalah.${name}`, pick(...all)]),
    ),
  );
