// Builds and reads the addresses of puzzles.

/** @typedef {{game: string, grade: number, number: number}} PuzzleName */

export const GRADES = /** @type {const} */ ([1, 2, 3]);
export const LAST_NUMBER = 999_999;

const DAY_MS = 86_400_000;

/** @param {PuzzleName} name */
export const puzzlePath = ({ game, grade, number }) => `puzzles/${game}?grade=${grade}&number=${number}`;

/**
 * The day on this device's calendar, counted from 1970.
 * @param {Date} now
 */
const dayOf = (now) => Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;

/**
 * Gives the fields of a `puzzle` request: those that the query names, or else today's. Gives null if the query is out
 * of range.
 * @type {(query: string, now: Date) => {day: number} | {grade: number, number: number} | null}
 */
export function requestedPuzzle(query, now) {
  const given = new URLSearchParams(query);
  if (!given.has('grade') && !given.has('number')) return { day: dayOf(now) };
  const [grade, number] = ['grade', 'number'].map((name) => Number(/^\d+$/.exec(given.get(name) ?? '')?.[0]));
  return GRADES.some((each) => each === grade) && number <= LAST_NUMBER ? { grade, number } : null;
}
