// What a table is offered to talk about, and the rules in brief.
import { t, tryText } from '../app/text.js';
import words from '../catalogues/en/event.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';

/** @typedef {{kind: 'ask' | 'lore', label: string, text: string}} Prompt A question to ask, or a cultural note. */

addWordsAndStyles(words);

/** In the catalogue's order, which mixes the two kinds. */
const BUILT_IN = Object.keys(words).filter((key) => /^(ask|lore)\./.test(key));

/**
 * The host's own prompt, or else a built-in one.
 * @param {number} number Any whole number, such as a meeting's.
 * @param {string | null} [own]
 * @returns {Prompt}
 */
export function promptFor(number, own) {
  const key = BUILT_IN[number % BUILT_IN.length];
  const kind = own || key.startsWith('ask.') ? 'ask' : 'lore';
  return { kind, label: t(`prompt.label.${kind}`), text: own || tryText(key) };
}

/** @type {Record<string, string[] | undefined>} The words are in the catalogue, under `brief.NAME`. */
const BRIEFS = {
  kalah: ['kalah.sow', 'kalah.again', 'kalah.capture', 'kalah.end'],
  'kalah-standard': ['kalah.sow', 'kalah.again', 'kalah-standard.capture', 'kalah.end'],
  oware: ['oware.sow', 'oware.capture', 'oware.feed', 'oware.end'],
  ouril: ['oware.sow', 'ouril.single', 'oware.capture', 'ouril.feed', 'oware.end'],
  'bao-kujifunza': ['bao.sow', 'bao.capture', 'bao.enter', 'bao.end'],
  'bao-kiswahili': ['namua.capture', 'namua.sow', 'namua.mtaji', 'bao.end'],
  'tsoro-fuva': ['fuva.sow', 'tsoro.capture', 'fuva.single', 'tsoro.end'],
  'tsoro-baia': ['baia.sow', 'tsoro.capture', 'baia.extra', 'tsoro.end'],
};

/**
 * A few sentences that fit on a table card. None for a game that the catalogue does not know.
 * @param {string} game
 */
export const rulesInBrief = (game) => (BRIEFS[game] ?? []).map((rule) => tryText(`brief.${rule}`));
