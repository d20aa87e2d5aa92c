// The evening's totals for the wall: guests and introductions.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';

/**
 * The totals that are above zero, each as its figure and its words.
 * @param {import('../types.js').Counts} counts
 */
export const totalsOf = (counts) =>
  /** @type {const} */ (['guests', 'introductions'])
    .filter((what) => counts[what] > 0)
    .map((what) => [counts[what].toLocaleString(), t(`wall.${what}`, { count: counts[what] })]);

/** @param {string[][]} totals */
export const totalLines = (totals) =>
  totals.map(([figure, words]) => el('p', 'wall-total', el('strong', {}, figure), ' ', words));
