// How much of a guest list is read, and how one is refused.

/** A thousand rows of the widest export come to well under a megabyte. */
export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
/** The preview shows every row. */
export const MOST_ROWS = 5000;
export const MOST_COLUMNS = 500;
/** Anything longer is a sentence. The server shortens the names that are left. */
export const LONGEST_NAME = 200;

/**
 * @typedef {'too_large' | 'too_many_rows' | 'too_many_columns' | 'empty' | 'spreadsheet' | 'document' | 'binary'
 *   | 'mixed_encoding' | 'unclosed_quote'} Fault
 */

/** Why nothing at all can be taken from a list. */
export class Unreadable extends Error {
  /**
   * @param {Fault} fault
   * @param {number} [line]
   */
  constructor(fault, line = 0) {
    super(line ? `${fault} on line ${line}` : fault);
    this.fault = fault;
    this.line = line;
  }
}
