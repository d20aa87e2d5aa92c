// The record that this tab has open. It outlasts a reload, and other people's names go when the tab does.

/**
 * @typedef {object} KeptRecord
 * @property {string} text
 * @property {string} game For text that names none, or ''.
 * @property {boolean} open Otherwise it is only in the text box.
 * @property {number | null} index Which of its games, once chosen.
 * @property {number} ply
 * @property {{table: string, ply: number}} reviewed The place in the table that was last reviewed.
 */

/** @type {KeptRecord} */
const NOTHING = { text: '', game: '', open: false, index: null, ply: 0, reviewed: { table: '', ply: 0 } };

/** @type {Partial<KeptRecord>} Also serves where the browser refuses storage. */
const inMemory = {};

/** @param {string} field */
function stored(field) {
  try {
    return JSON.parse(sessionStorage.getItem(`pitstone.record.${field}`) ?? 'null');
  } catch {
    return null;
  }
}

/** @returns {KeptRecord} */
export function keptRecord() {
  const fields = Object.entries(NOTHING).map(([field, unset]) => [field, stored(field) ?? unset]);
  return { ...Object.fromEntries(fields), ...inMemory };
}

/**
 * Each field is stored apart, so that a step does not write the whole text again.
 * @param {Partial<KeptRecord>} change
 */
export function keepRecord(change) {
  Object.assign(inMemory, change);
  try {
    for (const [field, value] of Object.entries(change))
      sessionStorage.setItem(`pitstone.record.${field}`, JSON.stringify(value));
  } catch {
    // It lasts as long as the page, then.
  }
}
