// Short games of Kalah that reach a particular moment.
import { sow } from '../../support/game.js';

export const LINES = {
  /** South's last move captures six. */
  capture: ['F', 'd', 'B'],
  /** South's last stone lands opposite an empty pit. */
  loneCapture: ['F', 'a', 'B'],
  /** North's last move laps the board, ends in the store, and leaves its own pit legal again. */
  lap: 'B b C c A e F a d E c D d f'.split(' '),
  /** South has the majority, and play goes on. */
  majority: 'C F e A f E a C c A'.split(' '),
  /** North's row empties, and South sweeps. */
  whole: 'F b c A d A e A f'.split(' '),
};

export async function play(game, moves) {
  for (const move of moves) await sow(game, move);
}
