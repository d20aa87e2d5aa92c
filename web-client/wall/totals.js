// The evening's totals for the wall: guests, and introductions where guests come to meet people.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import { formatOf } from '../event/formats/index.js';

/**
 * The totals that are above zero, each as its figure and its words.
 * @param {import('../types.js').HostedEvent} event
 * @param {import('../types.js').Counts} counts
 */
export const totalsOf = (event, counts) =>
  /** @type {const} */ (['guests', 'introductions'])
    .filter((what) => counts[what] > 0 && (what === 'guests' || formatOf(event).casual))
    .map((what) => [counts[what].toLocaleString(), t(`wall.${what}`, { count: counts[what] })]);

/** @param {string[][]} totals */
export const totalLines = (totals) =>
  totals.map(([figure, words]) => el('p', 'wall-total', el('strong', {}, figure), ' ', words));
