// How a file, or pasted text, is refused.

/**
 * @typedef {'too_large' | 'spreadsheet' | 'document' | 'binary' | 'encoding'} FileFault
 * @typedef {FileFault | 'too_many_rows' | 'too_many_columns' | 'empty' | 'unclosed_quote'} Fault
 */

/** Why nothing at all can be taken from it. */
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
