// A guest's own record of the evening: whom they met, how it went, and their games to play through again.
import { el } from '../app/dom.js';
import { tablePath } from '../app/router.js';
import { joinWithDots, t } from '../app/text.js';
import { formatOf } from '../event/formats/index.js';
import { guestName, pointsFigure, summaryOf } from '../event/words.js';
import { sidesOf } from './model.js';

/** @import { HostedEvent, Meeting, You } from '../event/types.js' */

/** @type {(event: HostedEvent, meeting: Meeting, guest: number) => HTMLElement} */
function row(event, meeting, guest) {
  const { tables, round } = meeting;
  const roundName = formatOf(event).roundName(event, round);
  if (!meeting.north) return el('li', 'quiet', t('keepsake.bye', { round: roundName }));
  const summary = joinWithDots([event.final_round !== null && roundName, summaryOf(meeting, guest)]);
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
    el('span', 'who', el('strong', {}, el('bdi', {}, name)), el('span', 'quiet', summary)),
    replays.length > 0 && el('span', 'actions', ...replays),
  );
}

/** @type {(event: HostedEvent, you: You) => import('../app/dom.js').Child[]} */
export function keepsake(event, { guest, status, history, points, place, unplayed_wins }) {
  const meetings = history.filter(({ how }) => how !== 'called_off');
  if (!meetings.length) return [];
  const sat = meetings.filter(({ north, how }) => north && how !== 'forfeit');
  const met = new Set(sat.map((meeting) => sidesOf(meeting, guest).partner.guest)).size;
  const showsPoints = formatOf(event).showsPoints(event);
  // Without points, a place means something only once they have stopped playing.
  const showsPlace = showsPoints || status === 'out' || event.phase === 'ended';
  /** @type {(figure: string, label: string) => HTMLElement} */
  const tally = (figure, label) => el('p', {}, el('strong', {}, figure), ' ', label);
  return [
    el('h2', {}, t('keepsake.title')),
    el(
      'div',
      'guest-tallies',
      tally(String(met), t('keepsake.met', { count: met })),
      showsPoints && points !== null && tally(pointsFigure(points), t('keepsake.points', { count: Math.ceil(points) })),
      showsPlace && place !== null && tally(t('keepsake.rank', { place }), t('keepsake.place')),
    ),
    el('ol', {}, ...meetings.map((meeting) => row(event, meeting, guest))),
    unplayed_wins > 0 && el('p', 'quiet', t('keepsake.unplayed', { count: unplayed_wins })),
  ];
}
