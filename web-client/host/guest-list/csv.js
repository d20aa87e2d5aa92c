// Parses delimited text into rows of cells, with the quoting that spreadsheets use.
import { Unreadable } from '../../files/unreadable.js';
import { MOST_COLUMNS, MOST_ROWS } from './limits.js';

/** @typedef {{line: number, cells: string[]}} Row `line` is where it starts, from 1. */

/**
 * The quoted cell that opens at `start`, or null if its quotes are only part of the text, as in `"Red" Sam`.
 * @param {string} text
 * @param {number} start
 * @param {string} separator
 * @param {number} line
 */
function quotedCell(text, start, separator, line) {
  let close = text.indexOf('"', start + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) throw new Unreadable('unclosed_quote', line);
  const inside = text.slice(start + 1, close);
  const breaks = inside.split('\n').length - 1;
  let end = close + 1;
  while (text[end] === ' ') end++;
  if (end === text.length || text[end] === '\n' || text[end] === separator) {
    return { value: inside.replaceAll('""', '"'), end, breaks };
  }
  // The quote that seemed to close this cell really opens another, some rows further down.
  if (breaks) throw new Unreadable('unclosed_quote', line);
  return null;
}

/**
 * The rows that hold anything, without their empty last cells.
 * @param {string} text With `\n` for every line break.
 * @param {string} separator `\n` makes each line one cell.
 * @returns {Generator<Row>}
 */
export function* rowsOf(text, separator) {
  let count = 0;
  for (let at = 0, line = 1; at < text.length; line++) {
    /** @type {Row} */
    const row = { line, cells: [] };
    for (let column = 0, more = true; more; column++) {
      while (text[at] === ' ') at++;
      const quoted = text[at] === '"' ? quotedCell(text, at, separator, line) : null;
      let end = quoted?.end ?? at;
      while (end < text.length && text[end] !== '\n' && text[end] !== separator) end++;
      const cell = (quoted?.value ?? text.slice(at, end)).trim();
      if (cell && column >= MOST_COLUMNS) throw new Unreadable('too_many_columns', row.line);
      while (cell && row.cells.length < column) row.cells.push('');
      if (cell) row.cells.push(cell);
      line += quoted?.breaks ?? 0;
      more = end < text.length && text[end] !== '\n';
      at = end + 1;
    }
    if (!row.cells.length) continue;
    if (++count > MOST_ROWS) throw new Unreadable('too_many_rows');
    yield row;
  }
}
