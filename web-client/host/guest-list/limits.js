// The limits on the size of a guest list.

/** A thousand rows of the widest export come to well under a megabyte. */
export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
/** The preview draws every row, so their number is limited. */
export const MOST_ROWS = 5000;
export const MOST_COLUMNS = 500;
/** A longer cell is taken for a sentence and skipped. The server may still shorten a name that is within this limit. */
export const LONGEST_NAME = 200;
