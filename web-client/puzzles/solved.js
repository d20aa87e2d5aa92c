// Remembers which puzzles have been solved on this device.
import { getSaved, setSaved } from '../app/device.js';
import { LAST_NUMBER } from './address.js';

/** @import { PuzzleName } from './address.js' */

// This is enough for years of puzzles, and still small beside a browser's storage limit.
const MOST_KEPT = 5000;

/** @param {PuzzleName} name */
const keyOf = ({ game, grade, number }) => `${game} ${grade} ${number}`;

/** @param {PuzzleName} name */
export const isSolved = (name) => getSaved('puzzles').includes(keyOf(name));

/** @param {PuzzleName} name */
export function rememberSolved(name) {
  if (!isSolved(name)) setSaved('puzzles', [...getSaved('puzzles'), keyOf(name)].slice(-MOST_KEPT));
}

/** @type {(game: string, grade: number) => number} */
export const countSolved = (game, grade) =>
  getSaved('puzzles').filter((key) => key.startsWith(`${game} ${grade} `)).length;

/** @type {(game: string, grade: number, after?: number) => PuzzleName} */
export function nextUnsolved(game, grade, after = 0) {
  const solved = new Set(getSaved('puzzles'));
  const name = { game, grade, number: after };
  do name.number = (name.number % LAST_NUMBER) + 1;
  while (solved.has(keyOf(name)));
  return name;
}
