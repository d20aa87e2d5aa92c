// The card that lies on a tablet's board after a game: who won, how the meeting stands, and what the players do next.
import { button, el, redraw } from '../app/dom.js';
import { t } from '../app/text.js';
import { leadText } from '../event/match.js';
import { meetingSummary } from '../event/words.js';
import { endingText, scoreOf, statusText } from '../table/words.js';

/** @import { Meeting } from '../types.js' @import { TabletGame } from './game.js' */

/** @type {(game: TabletGame, meeting: Meeting | undefined) => import('../app/dom.js').Child[]} */
function whatFollows(game, meeting) {
  const { event: about, reason } = game.view.table;
  if (!meeting || meeting.status === 'over') {
    // The game's own result is not always the meeting's.
    const mayDiffer = meeting?.result && (Number(about?.games) > 1 || reason === 'settled');
    return [
      mayDiffer && el('p', 'tablet-overall', t('tablet.overall', { summary: meetingSummary(meeting) })),
      el('p', {}, t('tablet.recorded')),
      button(t('tablet.done'), () => game.dismiss(), 'button main'),
    ];
  }
  const next = meeting.table;
  if (!next || next === game.code) return [];
  const lead = leadText(meeting);
  const begin = async () => (await game.join(next)) && game.dismiss();
  return [
    lead && el('p', 'tablet-overall', lead),
    el('p', {}, t('tablet.swap')),
    button(t('tablet.nextGame', { game: meeting.game }), begin, 'button main'),
  ];
}

/** @param {TabletGame} game */
export function resultCard(game) {
  const element = el('section', { class: 'card', tabindex: '-1', hidden: true });

  function draw() {
    const { table, reviewing, animating } = game.view;
    const wasHidden = element.hidden;
    element.hidden = table.status !== 'over' || reviewing !== null || animating;
    if (element.hidden) return;
    const meeting = game.evening.event?.meetings.find((each) => each.meeting === table.event?.meeting);
    const score = scoreOf(table);
    redraw(element, meeting ? [meeting.status, meeting.table, meeting.wins, meetingSummary(meeting)] : null, () => [
      el('h2', {}, table.reason === 'settled' ? t('tablet.stopped') : statusText(table, null)),
      score && el('p', 'score', score),
      el('p', 'quiet', endingText(table)),
      ...whatFollows(game, meeting),
    ]);
    if (wasHidden) element.focus();
  }
  return { element, draw };
}
