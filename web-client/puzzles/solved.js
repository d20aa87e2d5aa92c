// The puzzles that have been solved on this device.
import { keep, kept } from '../app/device.js';
import { LAST_NUMBER } from './address.js';

/** @import { PuzzleName } from './address.js' */

// Years of them, and still small beside what a browser lets a site keep.
const MOST_KEPT = 5000;

/** @param {PuzzleName} name */
const keyOf = ({ game, grade, number }) => `${game} ${grade} ${number}`;

/** @param {PuzzleName} name */
export const isSolved = (name) => kept('puzzles').includes(keyOf(name));

/** @param {PuzzleName} name */
export function rememberSolved(name) {
  if (!isSolved(name)) keep('puzzles', [...kept('puzzles'), keyOf(name)].slice(-MOST_KEPT));
}

/** @type {(game: string, grade: number) => number} */
export const countSolved = (game, grade) => kept('puzzles').filter((key) => key.startsWith(`${game} ${grade} `)).length;

/** @type {(game: string, grade: number, after?: number) => PuzzleName} */
export function nextUnsolved(game, grade, after = 0) {
  const solved = new Set(kept('puzzles'));
  const name = { game, grade, number: after };
  do name.number = (name.number % LAST_NUMBER) + 1;
  while (solved.has(keyOf(name)));
  return name;
}
