// Which puzzle an address names.

/** @typedef {{game: string, grade: number, number: number}} PuzzleName */

export const GRADES = /** @type {const} */ ([1, 2, 3]);
export const LAST_NUMBER = 999_999;

const DAY_MS = 86_400_000;

/** @param {PuzzleName} name */
export const puzzlePath = ({ game, grade, number }) => `puzzles/${game}?grade=${grade}&number=${number}`;

/** The day on this device's calendar, counted from 1970. @param {Date} now */
const dayOf = (now) => Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;

/**
 * The fields of a `puzzle` request: today's unless the query names one, and null if it names one that cannot be.
 * @type {(query: string, now: Date) => {day: number} | {grade: number, number: number} | null}
 */
export function wantedBy(query, now) {
  const given = new URLSearchParams(query);
  if (!given.has('grade') && !given.has('number')) return { day: dayOf(now) };
  const [grade, number] = ['grade', 'number'].map((name) => Number(/^\d+$/.exec(given.get(name) ?? '')?.[0]));
  return GRADES.some((each) => each === grade) && number <= LAST_NUMBER ? { grade, number } : null;
}
