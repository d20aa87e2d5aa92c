// Finds the guests who are listed more than once. Only the server can say which names are the same.
import { latestOf } from './timestamps.js';

/** @import { Entry } from './read.js' @typedef {{entries: Entry[], tickets: boolean}} Listed */

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} keyOf
 * @returns {T[][]} The items that share each key, in their order.
 */
export function groupsOf(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/**
 * The rows whose names must be compared: those who are coming, and any refusal that could be from one of them.
 * @param {Entry[]} entries
 */
export function comparable(entries) {
  const coming = new Set(entries.filter(({ skip }) => !skip).map(({ identity }) => identity));
  return entries.filter(({ skip, identity }) => !skip || (skip === 'not_coming' && coming.has(identity)));
}

/**
 * Marks all but one of a person's rows as skipped. With tickets, one valid row is enough. With a form's answers, only
 * the latest counts.
 * @type {(rows: Entry[], tickets: boolean) => void}
 */
function keepOne(rows, tickets) {
  const latest = rows[latestOf(rows.map(({ time }) => time))];
  const outdated = tickets ? [] : rows.filter(({ skip }) => skip !== latest.skip);
  for (const row of outdated) Object.assign(row, { skip: 'changed', detail: `${latest.line}` });
  const [first, ...again] = rows.filter(({ skip }) => !skip);
  for (const row of again) Object.assign(row, { skip: 'repeat', detail: `${first.line}` });
}

/**
 * Flags rows that share a name but may or may not be the same person.
 * @param {Entry[]} rows
 */
function flagNamesakes(rows) {
  const taken = rows.filter(({ skip }) => !skip);
  const unidentified = taken.findIndex(({ identity }) => !identity);
  const refusal = rows.find(({ skip, identity }) => skip === 'not_coming' && !identity);
  taken.forEach((row, place) => {
    const other = row.identity ? unidentified : 0;
    if (other >= 0 && other < place) Object.assign(row, { doubt: 'namesake', detail: `${taken[other].line}` });
    else if (refusal && !row.identity) Object.assign(row, { doubt: 'refusal', detail: `${refusal.line}` });
  });
}

/**
 * Gives a copy of the entries in which repeats are marked as skipped.
 * @param {Listed} list
 * @param {Map<string, string>} keys The server's key for the name of each `comparable()` entry.
 */
export function withoutRepeats({ entries, tickets }, keys) {
  const copies = entries.map((entry) => ({ ...entry }));
  for (const namesakes of groupsOf(comparable(copies), ({ name }) => keys.get(name))) {
    const identified = namesakes.filter(({ identity }) => identity);
    for (const rows of groupsOf(identified, ({ identity }) => identity)) keepOne(rows, tickets);
    flagNamesakes(namesakes);
  }
  return copies;
}
