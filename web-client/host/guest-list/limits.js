// How much of a guest list is read.

/** A thousand rows of the widest export come to well under a megabyte. */
export const MOST_MEGABYTES = 5;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
/** The preview shows every row. */
export const MOST_ROWS = 5000;
export const MOST_COLUMNS = 500;
/** Anything longer is a sentence. The server shortens the names that are left. */
export const LONGEST_NAME = 200;
