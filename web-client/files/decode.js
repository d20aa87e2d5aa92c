// From a file's bytes to its text.
import { Unreadable } from './unreadable.js';

/** @type {[RegExp, import('./unreadable.js').Fault][]} How files begin that are not text, read as Windows-1252. */
const SIGNATURES = [
  // A zip (.xlsx, .numbers, .ods), and Excel's older container.
  [/^PK[^ -~]{2}|^ÐÏ.à/, 'spreadsheet'],
  [/^%PDF/, 'document'],
];
const MARKUP = /^\s*(\{\\rtf|<\?xml|<!doctype|<html|<table|BEGIN:VCARD|[[{]\s*["{])/i;
/* eslint-disable no-control-regex -- Control characters are the subject. */
/** Padding, an old end-of-file mark, and a terminal's colours. */
const LITTER = /[\0\x1a]|\x1b\[[\d;]{0,20}m/g;
const NEVER_IN_TEXT = /[\x01-\x08\x0e-\x1b]/;
/* eslint-enable no-control-regex */

/**
 * UTF-16 without a mark gives itself away by the zero beside each plain letter and line break.
 * @param {Uint8Array} bytes
 */
function wideEncodingOf(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, at) => byte || zeros[at % 2]++);
  const side = zeros[1] > zeros[0] ? 1 : 0;
  const breaks = sample.filter((byte) => byte === 0x0a).length;
  const wideBreaks = sample.filter((byte, at) => byte === 0x0a && sample[at ^ 1] === 0).length;
  // A stray zero in other text is no such sign.
  const evident = zeros[side] > sample.length / 4 || (wideBreaks > 1 && wideBreaks > breaks / 2);
  if (!evident || zeros[side] < 2 * zeros[1 - side]) return null;
  return side ? 'utf-16le' : 'utf-16be';
}

/** @type {(encoding: string, bytes: Uint8Array) => string | null} */
function strictly(encoding, bytes) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Unless it streams, Node 20 reads Latin-1 instead. @param {Uint8Array} bytes */
const asWindows = (bytes) => new TextDecoder('windows-1252').decode(bytes, { stream: true });

/**
 * Windows-1252 accepts any bytes, so it would garble the sound part of a file that is UTF-8 in places.
 * @param {Uint8Array} bytes
 */
function refuseIfPartlyUtf8(bytes) {
  const lines = new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  const isDamaged = (/** @type {string} */ line) => line.includes('\ufffd');
  if (lines.some((line) => !isDamaged(line) && /[\u00a0-\u017f\u0370-\uffff]/.test(line))) {
    throw new Unreadable('mixed_encoding', lines.findIndex(isDamaged) + 1);
  }
}

/**
 * `legacy` says that the file is not Unicode, so that Windows-1252 is only the likeliest reading.
 * @param {Uint8Array | string} input
 * @param {number} mostBytes
 * @returns {{text: string, legacy: boolean}}
 */
export function decode(input, mostBytes) {
  if (input.length > mostBytes) throw new Unreadable('too_large');
  if (typeof input === 'string') return { text: input.replace(LITTER, ''), legacy: false };

  const opening = asWindows(input.subarray(0, 8));
  for (const [signature, fault] of SIGNATURES) if (signature.test(opening)) throw new Unreadable(fault);

  const wide = wideEncodingOf(input);
  const unicode = strictly(wide ?? 'utf-8', input);
  if (wide && unicode === null) throw new Unreadable('binary');
  const text = (unicode ?? asWindows(input)).replace(LITTER, '');
  if (NEVER_IN_TEXT.test(text)) throw new Unreadable('binary');
  if (MARKUP.test(text.slice(0, 200))) throw new Unreadable('document');
  if (unicode === null) refuseIfPartlyUtf8(input);
  return { text, legacy: unicode === null };
}
