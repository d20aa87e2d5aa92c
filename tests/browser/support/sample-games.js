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

/** A short game of each ruleset other than Kalah. South wins them all. */
export const SHORT_GAMES = {
  oware: 'A d F c E b B a D e F a C f A',
  ouril: 'A d E e D c B a C b D f E',
  'bao-kujifunza': 'A4R b2L B3L',
  'bao-kiswahili': 'A6L a6R A4L a8R A2L',
  'tsoro-fuva':
    'B8 b8 B1 b2 B4 b1 B8 a8 A4 a6 A8 b8 B2 b4 A2 b5 A1 b6 B6 b7 B7 b8 A3 b2 A4 b3 A1 b4 A6 b5 A5 b6 B6 b7 B7 b8 A5',
  'tsoro-baia': 'A3xa4xb12xb8xb4xb3 a3xA4xA5xA10xA12xB8 A9xa11xa12xb9 a2 A11xa6xa9 b6 A10xa8xb2 b8 B9xb11xb9',
  togyzqumalaq: 'I c H h D b F a E b B a I',
  bestemshe: 'E a D a C a B',
  mangala: 'B f D b E f d F b F E c D',
};

/** In Bao la Kiswahili, South's A8 then captures and comes to rest in the house. */
export const TO_SAFARI = ['A6L', 'a5L', 'A3R', 'a5R'];
