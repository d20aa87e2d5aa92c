// Finds the layout of a guest list: what separates its cells, and which row holds its headings.
import { Unreadable } from '../../files/unreadable.js';
import { rolesOf } from './headings.js';
import { LONGEST_NAME } from './limits.js';
import { couldBeName, tidyName } from './names.js';
import { rowsOf } from './csv.js';

/** @import { Row } from './csv.js' */

const SEPARATORS = ['\t', ';', ',', '|'];
const ONE_CELL_A_LINE = '\n';
/** Enough to get past any title, and to see what the rows below it are like. */
const SAMPLE_ROWS = 40;

/**
 * The first rows, as far as they can be read with this separator.
 * @type {(text: string, separator: string) => Row[]}
 */
function sampleOf(text, separator) {
  const rows = [];
  try {
    for (const row of rowsOf(text, separator)) if (rows.push(row) === SAMPLE_ROWS) break;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  return rows;
}

/** @param {string} cell */
export const holdsName = (cell) => cell.length <= LONGEST_NAME && couldBeName(tidyName(cell));

/**
 * Finds the row with the most known headings. Far down the list one known heading is not enough, since a guest may be
 * called "Nome".
 * @param {Row[]} rows
 */
function knownHeader(rows) {
  let best = { index: -1, known: 0 };
  rows.slice(0, SAMPLE_ROWS).forEach(({ cells }, index) => {
    const known = rolesOf(cells).filter(Boolean).length;
    const onlyTitlesAbove = rows.slice(0, index).every((row) => row.cells.length < cells.length);
    const plausible = known > 1 || onlyTitlesAbove || (cells.length === 1 && index < 4);
    const wider = known && known === best.known && cells.length > rows[best.index].cells.length;
    if (plausible && (known > best.known || wider)) best = { index, known };
  });
  return best;
}

/** @param {string} text */
function separatorOf(text) {
  const trials = SEPARATORS.map((separator) => {
    const rows = sampleOf(text, separator);
    const { index, known } = knownHeader(rows);
    const body = rows.slice(Math.max(0, index));
    const split = body.filter(({ cells }) => cells.length > 1).length / (body.length || 1);
    const headed = index >= 0 && rows[index].cells.length > 1;
    // Under a lone heading, a comma is part of a name.
    return { separator, known: headed ? known : 0, split: index >= 0 && !headed && separator === ',' ? 0 : split };
  });
  const [best] = trials.sort((a, b) => b.known - a.known || b.split - a.split);
  return best.known || best.split > 0.5 ? best.separator : ONE_CELL_A_LINE;
}

/**
 * Whether a row looks like headings in an unknown language: it is all words, over a column of dates, numbers or
 * addresses.
 * @type {(rows: Row[], index: number) => boolean}
 */
function looksLikeHeadings(rows, index) {
  const { cells } = rows[index];
  const below = rows.slice(index + 1, index + SAMPLE_ROWS);
  const overData = (/** @type {number} */ column) =>
    below.some((row) => row.cells[column]) && !below.some((row) => holdsName(row.cells[column] ?? ''));
  return cells.every((cell) => !cell || holdsName(cell)) && cells.some((cell, column) => cell && overData(column));
}

/**
 * `top` is the first row after any title, and `headed` says whether it holds headings.
 * @param {string} input
 * @returns {{rows: Row[], top: number, headed: boolean}}
 */
export function layoutOf(input) {
  let text = input.replace(/\r\n?|[\u2028\u2029]/g, '\n').replaceAll('\ufeff', '');
  // A word processor puts a tab after each bullet or number. That tab does not separate columns.
  text = text.replace(/^([•◦▪*-]|\d{1,4}[.)])\t(?=[^\t\n]*$)/gm, '$1 ');
  const declared = /^"?sep=(.)"?[,;\t ]*$/im.exec(text.slice(0, text.indexOf('\n') + 1));
  if (declared) text = text.slice(declared[0].length);

  const rows = [...rowsOf(text, declared?.[1] ?? separatorOf(text))];
  if (!rows.length) throw new Unreadable('empty');
  const { index } = knownHeader(rows);
  if (index >= 0) return { rows, top: index, headed: true };
  const firstWide = rows.findIndex(({ cells }) => cells.length > 1);
  if (firstWide >= 0 && looksLikeHeadings(rows, firstWide)) return { rows, top: firstWide, headed: true };
  return { rows, top: 0, headed: false };
}
