// What is told about each game, apart from its rules.
import { tryText } from '../app/text.js';
import words from '../catalogues/en/family.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';

addWordsAndStyles(words, 'family');

/** @type {Record<string, string | undefined>} The shelf that a game shares with its closest kin, beside its own. */
const KIN = {
  kalah: 'kalahs',
  'kalah-standard': 'kalahs',
  oware: 'twoRows',
  ouril: 'twoRows',
  'bao-kujifunza': 'bao',
  'bao-kiswahili': 'bao',
  'tsoro-fuva': 'tsoro',
  'tsoro-baia': 'tsoro',
};

/** @typedef {'people' | 'word' | 'differs' | 'form' | 'decided' | 'source'} Section */

/** @type {(game: string, section: Section) => string[]} */
export const entriesOf = (game, section) =>
  Object.keys(words)
    .filter((key) => [game, KIN[game]].some((shelf) => key.startsWith(`story.${shelf}.${section}.`)))
    .map((key) => tryText(key));

/** @param {string} game */
export const cardOf = (game) => ({
  place: tryText(`card.${game}.place`),
  line: tryText(`card.${game}.line`),
  caution: tryText(`card.${game}.caution`),
});
