// Chooses the question or cultural note that a table is offered to talk about.
import { t, tryText } from '../app/text.js';
import words from '../catalogues/en/event.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';

/** @typedef {{kind: 'ask' | 'lore', label: string, text: string}} Prompt A question to ask, or a cultural note. */

addWordsAndStyles(words);

/** The keys of the built-in prompts. The catalogue alternates between the two kinds. */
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
