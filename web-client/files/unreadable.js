// The error that is thrown when a file, or pasted text, cannot be read at all.

/**
 * @typedef {'too_large' | 'spreadsheet' | 'document' | 'binary' | 'encoding'} FileFault
 * @typedef {FileFault | 'too_many_rows' | 'too_many_columns' | 'empty' | 'unclosed_quote'} Fault
 */

/** `fault` says why, and `line` says where, or is 0. */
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
