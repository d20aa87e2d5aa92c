// A table's record: saved as a file, or opened on the record page.
import { go } from '../app/router.js';
import { saveFile } from '../files/save.js';
import { ask } from '../net/session.js';
import { keepRecord } from '../record/kept.js';

/** @param {string} table */
export async function downloadRecord(table) {
  const file = await ask('write_record', { table });
  if (file) saveFile(file);
}

/** @param {string} table */
export async function studyRecord(table) {
  const file = await ask('write_record', { table });
  if (!file) return;
  keepRecord({ text: file.text, game: '', open: true, index: null, ply: 0 });
  go('record');
}
