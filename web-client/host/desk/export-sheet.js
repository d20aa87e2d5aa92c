// Saving the results.
import { button, el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { saveFile } from '../../files/save.js';
import { openSheet } from '../../app/sheet.js';

/** @import { Hosting } from './model.js' */

const FILES = /** @type {const} */ (['standings_csv', 'games_csv', 'json']);

/** @type {(hosting: Hosting, file: string) => Promise<void>} */
async function save(hosting, file) {
  const answer = await hosting.act('export', { file });
  if (answer) saveFile(answer);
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
