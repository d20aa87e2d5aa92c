// Has the browser save the server's `file` message as a download.
import { el } from '../app/dom.js';

/** The Blob's address is kept this long, because a phone may ask its owner before it downloads. */
const KEEP_ADDRESS_MS = 60_000;

/** @param {import('../types.js').Message<'file'>} file */
export function saveFile({ name, media_type, text }) {
  // A Blob keeps the byte order mark, by which a spreadsheet knows to read UTF-8.
  const href = URL.createObjectURL(new Blob([text], { type: media_type }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
