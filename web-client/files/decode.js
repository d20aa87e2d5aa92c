// Decodes a file's bytes as text. Nothing is guessed: a file is UTF-8 unless the user has named another encoding.
import { Unreadable } from './unreadable.js';

/**
 * The first bytes of files that are not text, written with a character for each byte.
 * @type {[RegExp, import('./unreadable.js').Fault][]}
 */
const SIGNATURES = [
  // A zip (.xlsx, .numbers, .ods), and Excel's older container.
  [/^PK[^ -~]{2}|^\xd0\xcf.\xe0/, 'spreadsheet'],
  [/^%PDF/, 'document'],
  [/^\x89PNG|^\xff\xd8\xff|^GIF8[79]a/, 'binary'],
];
const MARKUP = /^\s*(\{\\rtf|<\?xml|<!doctype|<html|<table|BEGIN:VCARD|[[{]\s*["{])/i;
/* eslint-disable no-control-regex -- Control characters are the subject. */
/** These are removed: an old end-of-file mark, and a terminal's colour codes. */
const IGNORED_CONTROLS = /\x1a|\x1b\[[\d;]{0,20}m/g;
/** These appear when UTF-16 is read as anything else, or with its bytes the wrong way round. */
const NEVER_IN_TEXT = /[\0-\x08\x0e-\x1b\ufffe]/;
/* eslint-enable no-control-regex */

/**
 * Gives null if the bytes are not text in that encoding.
 * @type {(bytes: Uint8Array, encoding: string) => string | null}
 */
export function tryDecode(bytes, encoding) {
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(IGNORED_CONTROLS, '');
    return NEVER_IN_TEXT.test(text) ? null : text;
  } catch {
    return null;
  }
}

/**
 * Finds the line number for the error message.
 * @type {(bytes: Uint8Array, encoding: string) => number}
 */
function firstBadLine(bytes, encoding) {
  const lines = new TextDecoder(encoding)
    .decode(bytes)
    .replace(IGNORED_CONTROLS, '')
    .split(/\r\n?|\n/);
  return lines.findIndex((line) => line.includes('\ufffd') || NEVER_IN_TEXT.test(line)) + 1;
}

/**
 * Throws `Unreadable`. If its fault is `encoding`, the user may know which to try instead.
 * @param {Uint8Array | string} input
 * @param {number} mostBytes
 */
export function decode(input, mostBytes, encoding = 'utf-8') {
  if (input.length > mostBytes) throw new Unreadable('too_large');
  if (typeof input === 'string') return input.replace(IGNORED_CONTROLS, '');

  const opening = String.fromCharCode(...input.subarray(0, 8));
  for (const [signature, fault] of SIGNATURES) if (signature.test(opening)) throw new Unreadable(fault);
  const text = tryDecode(input, encoding);
  if (text === null) throw new Unreadable('encoding', firstBadLine(input, encoding));
  if (MARKUP.test(text.slice(0, 200))) throw new Unreadable('document');
  return text;
}
