// The standings, and the evening in figures.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import { guestName, pointsFigure } from '../event/words.js';
import { PagedList } from './paged-list.js';

/**
 * @param {string} style
 * @returns {PagedList<import('../event/types.js').Standing>}
 */
export const standingsList = (style) =>
  new PagedList({
    style: `wall-standings ${style}`,
    rowEm: 1.55,
    columnEm: 13,
    row: (standing) =>
      el(
        'li',
        standing.place === 1 ? 'first' : {},
        el('span', {}, String(standing.place)),
        el('bdi', {}, guestName(standing)),
        el('strong', {}, pointsFigure(standing.points)),
      ),
  });

/**
 * Those that have something to say, each as its figure and its words.
 * @param {import('../event/types.js').Counts} counts
 */
export const talliesOf = (counts) =>
  /** @type {const} */ (['guests', 'introductions', 'stones'])
    .filter((what) => counts[what] > 0)
    .map((what) => [counts[what].toLocaleString(), t(`wall.${what}`, { count: counts[what] })]);

/** @param {string[][]} tallies */
export const tallyLines = (tallies) =>
  tallies.map(([figure, words]) => el('p', 'wall-tally', el('strong', {}, figure), ' ', words));
