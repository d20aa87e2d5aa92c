// Looks up a game's card and story: its people, its own words and its sources. The game must have been loaded.
import { english, tryText } from '../app/text.js';
import words from '../catalogues/en/family.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';
import { familyOf } from '../games/load.js';

addWordsAndStyles(words, 'family');

/** @typedef {'people' | 'word' | 'differs' | 'form' | 'decided' | 'source'} Section */

/** @type {(game: string, section: Section) => string[]} */
export const entriesOf = (game, section) =>
  Object.keys(english)
    .filter((key) => [game, `${familyOf(game)}-family`].some((owner) => key.startsWith(`story.${owner}.${section}.`)))
    .map((key) => tryText(key));

/** @param {string} game */
export const cardOf = (game) => ({
  place: tryText(`card.${game}.place`),
  line: tryText(`card.${game}.line`),
  caution: tryText(`card.${game}.caution`),
});
