// What a tablet shows between games: its table's number, large enough to find across a room, and who is called to it.
import { button, closeSheet, el, redraw, setText } from '../app/dom.js';
import { announce } from '../app/notices.js';
import { joinWithDots, t, tryText } from '../app/text.js';
import { lookParts } from '../event/look.js';
import { gameOfText } from '../event/match.js';
import { gameTerms, guestName, meetingSummary, pairNames, tableName } from '../event/words.js';
import { asEvent } from '../watch/live-view.js';
import { openRules } from './sheets.js';

/**
 * @import { Child } from '../app/dom.js'
 * @import { Meeting } from '../types.js'
 * @import { EventView, LiveView } from '../watch/live-view.js'
 * @import { TabletGame } from './game.js'
 */

/** @type {(evening: EventView, meeting: Meeting, game: TabletGame) => Child[]} */
function call(evening, meeting, game) {
  const names = [meeting.south, meeting.north].map((guest) => guest && el('bdi', {}, guestName(guest)));
  const games = evening.best_of ?? evening.games;
  return [
    el('h2', 'tablet-pair', names[0], ' ', el('span', {}, t('tablet.and')), ' ', names[1]),
    el('p', 'quiet', joinWithDots([gameOfText(meeting.game, games), t('tablet.whenBoth')])),
    button(t('tablet.begin'), () => game.join(game.code), 'button main large'),
  ];
}

/** @type {(evening: EventView, last: Meeting | undefined) => Child[]} */
const idle = ({ phase }, last) => [
  el('h2', {}, tryText(`tablet.idle.${phase}`) || t('tablet.idle')),
  el('p', 'quiet', t(phase === 'ended' ? 'tablet.handBack' : 'tablet.namesAppear')),
  last?.result && el('p', 'tablet-last', t('tablet.last', { pair: pairNames(last), result: meetingSummary(last) })),
];

export function betweenGames() {
  const [title, terms, body] = [el('p', { dir: 'auto' }), el('p', 'quiet'), el('div', 'tablet-body')];
  const trouble = el('p', { class: 'status trouble', role: 'status' });
  const look = lookParts();
  const head = el('div', 'tablet-evening', look.logo, title, terms);
  const element = el('div', 'tablet-between', head, body, el('div', 'tablet-foot', trouble, look.sponsor));

  /** @type {(live: LiveView, notice: [string, string] | null, game: TabletGame | null) => void} */
  function draw(live, notice, game) {
    const evening = notice ? null : live.event;
    look.update(evening ?? {});
    setText(title, evening?.title ?? '');
    setText(terms, evening ? gameTerms(asEvent(evening)) : '');
    setText(trouble, evening && !live.current ? t('status.reconnecting') : '');
    element.classList.toggle('calling', Boolean(game));
    if (!evening) {
      const [heading, text] = notice ?? [];
      return void redraw(body, notice, () => [el('h1', 'tablet-notice', heading), text && el('p', 'quiet', text)]);
    }
    const { tablet = null, phase, meetings } = evening;
    const [meeting] = meetings;
    const facts = [tablet, phase, game?.code, evening.game, meeting && [pairNames(meeting), meetingSummary(meeting)]];
    const redrawn = redraw(body, facts, () => [
      el('h1', 'tablet-number', tableName(tablet)),
      ...(game ? call(evening, meeting, game) : idle(evening, meeting)),
      phase !== 'ended' && button(t('tablet.rules'), () => openRules(evening.game), 'text-button'),
    ]);
    if (!redrawn || !game) return;
    // The last pair may have left the rules open.
    closeSheet();
    announce(pairNames(meeting));
  }
  return { element, draw };
}
