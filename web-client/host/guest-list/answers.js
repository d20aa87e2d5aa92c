// Who is coming. One column decides, and the host says what each of its answers means.
import { wordsOf } from './headings.js';
import { holdsName } from './layout.js';

/** @import { Role } from './headings.js' */

/** These only decide which answers start with a tick. */
const PLAINLY_COMING = /^(?:attending|(?:not )?checked in|approved|yes|y|going|confirmed|accepted|registered|true|1)$/;

/** Equal for answers that differ only in letter case and spacing. @param {string} cell */
export const answerIn = (cell) => cell.normalize('NFC').toLowerCase().replace(/\s+/g, ' ');

/**
 * The column that decides: the service's own status, or `none` if no column could. Null if the host must say.
 * @param {(Role | null)[]} roles
 * @param {string[][]} rows The cells of each guest.
 * @param {number[]} columns Those that do not hold the names.
 * @returns {number | 'none' | null}
 */
export function evidentStatus(roles, rows, columns) {
  const statuses = columns.filter((at) => roles[at] === 'status');
  if (statuses.length) return statuses.length === 1 ? statuses[0] : null;
  const couldDecide = (/** @type {number} */ at) => {
    const answers = [...new Set(rows.map((cells) => answerIn(cells[at] ?? '')))];
    if (roles[at]) return roles[at] === 'answer' && answers.some(Boolean);
    // Dates, addresses and other numbers are no answer, unless some rows lack them, as under "Cancelled on".
    const isAnswer = (/** @type {string} */ answer) => /^[0-]?$/.test(answer) || holdsName(answer);
    return answers.length > 1 && answers.some(isAnswer);
  };
  return columns.some(couldDecide) ? null : 'none';
}

/**
 * Under a heading that is not known, even "yes" may mean that the guest is not coming, as under "Waitlisted".
 * @type {(role: Role | null, answer: string) => boolean}
 */
function startsTicked(role, answer) {
  if (role !== 'status' && role !== 'answer') return false;
  return answer ? PLAINLY_COMING.test(wordsOf(answer)) || /^yes\b/.test(answer) : role === 'status';
}

/**
 * A column's different answers, in the order in which they first appear. `text` is the first spelling of each.
 * @param {string[]} cells
 * @param {Role | null} role
 * @param {string[]} [coming] The answers that the host has ticked.
 */
export function tally(cells, role, coming) {
  /** @type {Map<string, {answer: string, text: string, count: number, coming: boolean}>} */
  const answers = new Map();
  for (const text of cells) {
    const answer = answerIn(text);
    const found = answers.get(answer) ?? {
      answer,
      text,
      count: 0,
      coming: coming?.includes(answer) ?? startsTicked(role, answer),
    };
    found.count++;
    answers.set(answer, found);
  }
  return [...answers.values()];
}
