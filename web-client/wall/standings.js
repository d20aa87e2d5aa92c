// The list of standings on the wall.
import { el } from '../app/dom.js';
import { streakMark } from '../event/streak.js';
import { guestName, pointsText } from '../event/words.js';
import { PagedList } from './paged-list.js';

/**
 * @param {string} style
 * @returns {PagedList<import('../types.js').Standing>}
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
        standing.streak && streakMark(),
        el('strong', {}, pointsText(standing.points)),
      ),
  });
