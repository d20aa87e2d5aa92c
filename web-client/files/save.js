// Hands a `file` message to the browser, to be saved.
import { el } from '../app/dom.js';

/** A phone may ask its owner before it reads the address. */
const KEEP_ADDRESS_MS = 60_000;

/** @param {import('../types.js').Message<'file'>} file */
export function saveFile({ name, media_type, text }) {
  // A Blob keeps the byte order mark, by which a spreadsheet knows to read UTF-8.
  const href = URL.createObjectURL(new Blob([text], { type: media_type }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
