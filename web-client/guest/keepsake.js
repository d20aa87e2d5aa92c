// A guest's own record of the evening: whom they met, how it went, and their games to play through again.
import { el } from '../app/dom.js';
import { tablePath } from '../app/router.js';
import { dotted, t } from '../app/text.js';
import { guestName, mannerOf, pointsFigure, resultOf, stonesOf } from '../event/words.js';
import { sidesOf } from './evening.js';

/** @import { Meeting, You } from '../event/types.js' */

/**
 * Such as "You won · 27 – 21", the winner's stones first.
 * @type {(meeting: Meeting, guest: number) => string}
 */
export function summaryOf(meeting, guest) {
  const { stones, how } = meeting;
  const counted = (how === 'played' || how === 'time_up') && stones;
  return dotted([resultOf(meeting, guest), counted && stonesOf(counted), mannerOf(meeting)]);
}

/** @type {(meeting: Meeting, guest: number) => HTMLElement} */
function row(meeting, guest) {
  const { tables, round } = meeting;
  if (!meeting.north) return el('li', 'quiet', t('keepsake.bye', { round }));
  const name = guestName(sidesOf(meeting, guest).partner);
  const replays = tables.map((table, index) => {
    const label = tables.length > 1 ? t('keepsake.game', { number: index + 1 }) : t('keepsake.replay');
    return el(
      'a',
      { class: 'button', href: tablePath(table), 'aria-label': t('keepsake.with', { label, name }) },
      label,
    );
  });
  return el(
    'li',
    {},
    el('span', 'who', el('strong', {}, el('bdi', {}, name)), el('span', 'quiet', summaryOf(meeting, guest))),
    replays.length > 0 && el('span', 'actions', ...replays),
  );
}

/** @type {(you: You) => import('../app/dom.js').Child[]} */
export function keepsake({ guest, history, points, place }) {
  const meetings = history.filter(({ how }) => how !== 'called_off');
  if (!meetings.length) return [];
  const sat = meetings.filter(({ north, how }) => north && how !== 'forfeit');
  const met = new Set(sat.map((meeting) => sidesOf(meeting, guest).partner.guest)).size;
  /** @type {(figure: string, label: string) => HTMLElement} */
  const tally = (figure, label) => el('p', {}, el('strong', {}, figure), ' ', label);
  return [
    el('h2', {}, t('keepsake.title')),
    el(
      'div',
      'guest-tallies',
      tally(String(met), t('keepsake.met', { count: met })),
      points !== null && tally(pointsFigure(points), t('keepsake.points', { count: Math.ceil(points) })),
      place !== null && tally(t('keepsake.rank', { place }), t('keepsake.place')),
    ),
    el('ol', {}, ...meetings.map((meeting) => row(meeting, guest))),
  ];
}
