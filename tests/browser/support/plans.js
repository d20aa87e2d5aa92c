// Every game's plan and words, loaded without a browser.
import { FAMILIES } from '../../../web-client/games/registry.js';

export const REGISTERED = Object.values(FAMILIES).flatMap(({ games }) => games);
export const PLANS = {};
export const gameWords = {};
/** The same words, by the name of their catalogue. */
export const gameCatalogues = {};

for (const family of Object.keys(FAMILIES)) {
  Object.assign(PLANS, (await import(`../../../web-client/games/${family}/plans.js`)).default);
  const { default: words } = await import(`../../../web-client/catalogues/en/games/${family}.js`);
  Object.assign(gameWords, (gameCatalogues[`games/${family}`] = words));
}
