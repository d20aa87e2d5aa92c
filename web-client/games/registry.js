// Lists the games that the client can teach and has a board for. A game that is missing here can still be played.

/**
 * @typedef {object} Family
 * @property {string[]} games Their ids.
 * @property {Record<string, Record<string, string>>} [variants] Makes the family's games one game on screen, under
 *   the name of the first. It has each game's answer to each choice.
 * @property {boolean} [plain] It is played on the board of styles/board.css, and has no look.css.
 * @property {boolean} [inPairs] Its heaps are laid in pairs, so that odd and even can be told apart.
 */

const KALAH = {
  kalah: { stones: '4', capture: 'house' },
  'kalah-standard': { stones: '4', capture: 'standard' },
  'kalah-6x3': { stones: '3', capture: 'house' },
  'kalah-standard-6x3': { stones: '3', capture: 'standard' },
  'kalah-6x5': { stones: '5', capture: 'house' },
  'kalah-standard-6x5': { stones: '5', capture: 'standard' },
  'kalah-6x6': { stones: '6', capture: 'house' },
  'kalah-standard-6x6': { stones: '6', capture: 'standard' },
};

/** @type {Record<string, Family>} By the name of each family's folder. */
export const FAMILIES = {
  kalah: { games: Object.keys(KALAH), variants: KALAH, plain: true },
  oware: { games: ['oware', 'ouril'] },
  bao: { games: ['bao-kujifunza', 'bao-kiswahili'] },
  tsoro: { games: ['tsoro-fuva', 'tsoro-baia'] },
  togyzqumalaq: { games: ['togyzqumalaq', 'bestemshe'], inPairs: true },
  mangala: { games: ['mangala'] },
};

/** @type {(game: string) => string} The name of its folder, or '' if it is not listed. */
export const familyOf = (game) => Object.keys(FAMILIES).find((family) => FAMILIES[family].games.includes(game)) ?? '';

/** @type {(game: string) => Family} */
export const entryFor = (game) => FAMILIES[familyOf(game)] ?? { games: [game], plain: true };

/** @type {(game: string) => string} The game that stands for this one in a list: itself, unless it is a variant. */
export const listedAs = (game) => (entryFor(game).variants ? entryFor(game).games[0] : game);

/** @type {(games: string[]) => string[]} */
export const withoutVariants = (games) => [...new Set(games.map(listedAs))];
