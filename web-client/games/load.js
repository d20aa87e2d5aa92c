// Loads a game's plan and words when a page first needs them.
import { load } from '../app/on-demand.js';
import { tryText } from '../app/text.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';
import { FAMILIES } from './registry.js';

/** @type {Record<string, import('./plan.js').Plan | undefined>} */
const plans = {};

/** @param {string} game */
export const familyOf = (game) => Object.keys(FAMILIES).find((family) => FAMILIES[family].includes(game));

/** @param {string} game */
async function loadGame(game) {
  const family = familyOf(game);
  if (!family) return;
  const modules = await Promise.all([import(`./${family}/plans.js`), import(`../catalogues/en/games/${family}.js`)]);
  plans[game] = modules[0].default[game];
  addWordsAndStyles(modules[1].default);
}

/** Gives null if they could not be loaded. The functions below need this to have finished. @param {string[]} games */
export const loadGames = (...games) => load(Promise.all(games.map(loadGame)));

/** @type {(game: string) => import('./plan.js').Plan} A game that is not registered has an empty plan. */
export const planOf = (game) => plans[game] ?? { setUp: '', rules: [], tips: [], brief: [], firstLesson: [] };

/** A few sentences that fit on a table card. @param {string} game */
export const rulesInBrief = (game) => planOf(game).brief.map((name) => tryText(`brief.${name}`));
