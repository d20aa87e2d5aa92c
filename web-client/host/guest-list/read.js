// Reads a guest list, in the browser, so that nothing but names leaves the host's device. See docs/guest-lists.md.
import { decode } from '../../files/decode.js';
import { Unreadable } from '../../files/unreadable.js';
import { objectionTo, rolesOf, wordsOf } from './headings.js';
import { LONGEST_NAME, MOST_BYTES, MOST_ROWS } from './limits.js';
import { couldBeName, emailIn, fold, isFiller, looksGarbled, tidyName, withoutBullet } from './names.js';
import { holdsName, tableOf } from './table.js';

/** @import { Role } from './headings.js' @import { Row } from './rows.js' */

/**
 * Where the names are. Besides a column, `line` takes each whole row as a name, and `cells` each cell.
 * @typedef {{headed: boolean, name: number | 'line' | 'cells' | null, surname: number | null}} Choice
 *
 * @typedef {'title' | 'headings' | 'total' | 'no_name' | 'filler' | 'not_a_name' | 'too_long' | 'extra_cells'
 *   | 'not_coming' | 'unknown_status' | 'repeat'} Skip
 *
 * @typedef {object} Entry What became of one row.
 * @property {number} line
 * @property {string} name Empty where the row has none to offer.
 * @property {Skip | null} skip
 * @property {'namesake' | 'garbled' | null} doubt Taken, but worth the host's look.
 * @property {string} detail The words or the earlier line behind `skip` or `doubt`.
 */

const TOTAL = /^(?:(?:grand |sub ?)?totals?|sum|count)(?: \d+(?: \p{L}+)?| (?:guests|attendees|rows)(?: \d+)?)?$/u;

/** @type {(cells: string[]) => string} */
const excerpt = (cells) => [...cells.filter(Boolean).join(', ').slice(0, 120)].slice(0, 60).join('');

/** @type {(line: number, name: string, skip?: Skip | null, detail?: string) => Entry} */
const entry = (line, name, skip = null, detail = '') => ({ line, name, skip, doubt: null, detail });

/**
 * The choice that leaves no doubt. Otherwise its `name` is null, and the host must say.
 * @type {(roles: (Role | null)[], body: Row[], width: number) => Omit<Choice, 'headed'>}
 */
function evidentChoice(roles, body, width) {
  const columns = [...Array(width).keys()];
  const [names, firsts, lasts] = ['name', 'first', 'last'].map((role) => columns.filter((at) => roles[at] === role));
  if (names.length === 1) return { name: names[0], surname: null };
  if (!names.length && firsts.length === 1 && lasts.length < 2) return { name: firsts[0], surname: lasts[0] ?? null };
  const sample = body.slice(0, 40);
  const wordy = columns.filter((at) => sample.some(({ cells }) => holdsName(cells[at] ?? '')));
  return { name: width === 1 ? 0 : wordy.length === 1 ? wordy[0] : null, surname: null };
}

/**
 * @param {number} line
 * @param {string[]} parts The cells that make up one name.
 * @param {boolean} typed Whether it may have been typed as an item of a list.
 */
function named(line, parts, typed) {
  const written = parts.filter((part) => part && !isFiller(part)).join(' ');
  if (!written) return entry(line, '', parts.some(Boolean) ? 'filler' : 'no_name', parts.find(Boolean));
  if (written.length > LONGEST_NAME) return entry(line, '', 'too_long', excerpt(parts));
  if (typed && /^(?:#+ |\/\/)|:$/.test(written)) return entry(line, '', 'title', excerpt(parts));
  const name = tidyName(typed && holdsName(written) ? withoutBullet(written.replace(/\s+/g, ' ')) : written);
  return couldBeName(name) ? entry(line, name) : entry(line, '', 'not_a_name', excerpt(parts));
}

/** @type {(row: Row, header: string[], roles: (Role | null)[], choice: Choice) => Entry[]} */
function entriesOf({ line, cells }, header, roles, { name, surname }) {
  const sameHeading = (/** @type {string} */ cell, /** @type {number} */ at) => wordsOf(cell) === wordsOf(header[at]);
  if (cells.length === header.length && cells.every(sameHeading)) return [entry(line, '', 'headings')];
  if (TOTAL.test(wordsOf(cells.find(Boolean) ?? ''))) return [entry(line, '', 'total', excerpt(cells))];
  if (name === 'cells') return cells.filter(Boolean).map((cell) => named(line, [cell], true));
  if (name === 'line') return [named(line, [cells.filter(Boolean).join(', ')], true)];

  const at = (/** @type {number | null} */ column) => cells[column ?? -1] ?? '';
  // Luma fills either the whole name or its two parts.
  const spare = roles[Number(name)] === 'name' ? [roles.indexOf('first'), roles.indexOf('last')] : [];
  const parts = at(name) || !spare.length ? [at(name), at(surname)] : spare.map(at);
  const found = named(line, parts, header.length < 2);
  if (found.skip) return [found];
  // A separator without quotes around it has pushed the later cells along.
  if (header.length > 1 && cells.length > header.length) return [{ ...found, skip: 'extra_cells' }];
  for (const [column, role] of roles.entries()) {
    const skip = objectionTo(role, at(column));
    if (skip) return [{ ...found, skip, detail: excerpt([at(column)]) }];
  }
  return [found];
}

/**
 * What tells this row's person from another of the same name. A ticket's number does not: one person may hold several.
 * @type {(cells: string[], roles: (Role | null)[]) => string}
 */
function identityOf(cells, roles) {
  const short = (/** @type {string} */ cell) => cell.length <= LONGEST_NAME && cell.includes('@');
  const emails = roles.includes('email') ? [cells[roles.indexOf('email')] ?? ''] : cells;
  return emailIn(emails.find(short) ?? '') || (cells[roles.indexOf('id')] ?? '');
}

/** Skips a guest who is listed again, and marks one of whom that cannot be told. */
function repeatFinder() {
  /** @type {Map<string, Map<string, number>>} For each name, the first line of each person who has it. */
  const seen = new Map();
  return (/** @type {Entry} */ found, /** @type {string} */ identity) => {
    const people = seen.get(fold(found.name)) ?? new Map();
    seen.set(fold(found.name), people);
    const unsure = identity ? people.get('') : people.values().next().value;
    if (identity && people.has(identity)) Object.assign(found, { skip: 'repeat', detail: `${people.get(identity)}` });
    else if (unsure) Object.assign(found, { doubt: 'namesake', detail: `${unsure}` });
    else if (looksGarbled(found.name)) found.doubt = 'garbled';
    if (!people.has(identity)) people.set(identity, found.line);
  };
}

/**
 * Throws `Unreadable` if the list as a whole cannot be read. There are no `entries` until `choice.name` is settled.
 * @param {Uint8Array | string} input A file, or pasted text.
 * @param {Partial<Choice>} [wishes] Whatever the host has chosen.
 */
export function readGuestList(input, wishes = {}) {
  const { text, legacy } = decode(input, MOST_BYTES);
  const { rows, top, ...table } = tableOf(text);
  const headed = wishes.headed ?? table.headed;
  const header = headed ? rows[top].cells : [];
  const body = rows.slice(headed ? top + 1 : 0);
  const roles = rolesOf(header);
  const width = Math.max(header.length, ...body.map(({ cells }) => cells.length));
  /** @type {Choice} */
  const choice = { headed, ...evidentChoice(roles, body, width), ...wishes };
  const columns = [...Array(width).keys()].map((at) => ({
    heading: excerpt([header[at]]),
    example: excerpt([body.find(({ cells }) => cells[at])?.cells[at] ?? '']),
  }));

  /** @type {Entry[]} */
  const entries = [];
  if (choice.name === null) return { legacy, columns, choice, entries };
  if (headed) entries.push(...rows.slice(0, top).map(({ line, cells }) => entry(line, '', 'title', excerpt(cells))));
  const findRepeat = repeatFinder();
  for (const row of body) {
    for (const found of entriesOf(row, header, roles, choice)) {
      if (!found.skip) findRepeat(found, choice.name === 'cells' ? '' : identityOf(row.cells, roles));
      if (entries.push(found) > MOST_ROWS) throw new Unreadable('too_many_rows');
    }
  }
  return { legacy, columns, choice, entries };
}
