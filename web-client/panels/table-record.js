// Saves a table's record as a file, or opens it for study.
import { go, tablePath } from '../app/router.js';
import { saveFile } from '../files/save.js';
import { ask } from '../net/session.js';
import { saveRecord } from '../record/tab-storage.js';

/** @param {string} table */
export async function downloadRecord(table) {
  const file = await ask('write_record', { table });
  if (file) saveFile(file);
}

/** @param {import('../types.js').Table} table */
export async function studyRecord({ table, status }) {
  if (status === 'over') return go(`${tablePath(table)}/review`);
  const file = await ask('write_record', { table });
  if (!file) return;
  saveRecord({ text: file.text, game: '', open: true, index: null, ply: 0 });
  go('record');
}
