// Saving the results.
import { button, el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { openSheet } from '../../panels/sheet.js';

/** @import { Hosting } from './hosting.js' */

const FILES = /** @type {const} */ (['standings_csv', 'games_csv', 'json']);
/** A phone may ask its owner before it reads the address. */
const KEEP_ADDRESS_MS = 60_000;

/** @type {(hosting: Hosting, file: string) => Promise<void>} */
async function save(hosting, file) {
  const answer = await hosting.act('export', { file });
  if (!answer) return;
  // A Blob keeps the byte order mark, by which a spreadsheet knows to read UTF-8.
  const href = URL.createObjectURL(new Blob([answer.text], { type: answer.media_type }));
  el('a', { href, download: answer.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/** @param {Hosting} hosting */
export function openFiles(hosting) {
  openSheet(t('files.title'), () =>
    FILES.flatMap((file) => [
      button(t(`files.${file}`), () => save(hosting, file)),
      el('p', 'host-hint', t(`files.${file}.hint`)),
    ]),
  );
}
