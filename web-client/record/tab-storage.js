// Keeps the open record in this tab's storage. It survives a reload, but other people's names are gone once the tab closes.

/**
 * @typedef {object} SavedRecord
 * @property {string} text
 * @property {string} game The game to assume if the text names none, or ''.
 * @property {boolean} open False if the text is only in the form.
 * @property {number | null} index Which of its games, once chosen.
 * @property {number} ply
 * @property {{table: string, ply: number}} reviewed The place in the table that was last reviewed.
 */

/** @type {SavedRecord} */
const NOTHING = { text: '', game: '', open: false, index: null, ply: 0, reviewed: { table: '', ply: 0 } };

/** @type {Partial<SavedRecord>} A copy, for browsers that refuse storage. */
const inMemory = {};

/** @param {string} field */
function stored(field) {
  try {
    return JSON.parse(sessionStorage.getItem(`pitstone.record.${field}`) ?? 'null');
  } catch {
    return null;
  }
}

/** @returns {SavedRecord} */
export function savedRecord() {
  const fields = Object.entries(NOTHING).map(([field, unset]) => [field, stored(field) ?? unset]);
  return { ...Object.fromEntries(fields), ...inMemory };
}

/**
 * Each field has its own key, so that stepping through a game does not store the whole text again.
 * @param {Partial<SavedRecord>} change
 */
export function saveRecord(change) {
  Object.assign(inMemory, change);
  try {
    for (const [field, value] of Object.entries(change))
      sessionStorage.setItem(`pitstone.record.${field}`, JSON.stringify(value));
  } catch {
    // Without storage, the copy in memory lasts until the page is reloaded.
  }
}
