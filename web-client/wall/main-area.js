// The middle of the wall: whichever of the calls, the games, the standings and the welcome matters most just now.
import { realTime } from '../app/device.js';
import { el, redraw, setText } from '../app/dom.js';
import { joinWithDots, t } from '../app/text.js';
import { Diagram } from '../board/diagram.js';
import { formatOf, textFor } from '../event/formats/index.js';
import { rulesInBrief } from '../event/prompts.js';
import { guestName, withdrawalWords } from '../event/words.js';
import { openingOf } from '../record/read.js';
import { wallBracket } from './bracket.js';
import { Calls } from './table-calls.js';
import { Games } from './games.js';
import { standingsList, talliesOf, tallyLines } from './standings.js';

/** @import { HostedEvent, Meeting, Standing, Wall } from '../event/types.js' */

// Up to this many meetings are called under the games. More take their place.
const MOST_CALLS_IN_BAND = 8;
// The games come back at fewer than that, so that a busy room does not flicker between the two.
const CALLS_BACK_IN_BAND = 6;
const ASK_AGAIN_MS = 5000;
const FEW_STANDINGS = 6;
const LONG_GREETING = 70;
const MOST_NAMED = 3;

/** @param {Meeting[]} meetings */
function sidelines(meetings) {
  const byes = meetings.filter(({ north }) => !north).map(({ south }) => guestName(south));
  const queued = meetings.filter(({ status }) => status === 'queued').length;
  return joinWithDots([
    byes.length > MOST_NAMED
      ? t('wall.byes', { count: byes.length })
      : byes.length > 0 && t('wall.bye', { names: byes.join(', ') }),
    queued > 0 && t('wall.queued', { count: queued }),
  ]);
}

/** @type {(event: HostedEvent) => string} */
function greeting(event) {
  const { phase, welcome } = event;
  if (phase === 'gathering') return welcome || t('wall.welcome');
  if (phase === 'paused' || phase === 'ended') return t(phase === 'paused' ? 'wall.paused' : 'wall.thanks');
  return textFor(event, 'wall.between');
}

/** @param {AbortSignal} until */
export function wallStage(until) {
  const [games, calls, standings] = [new Games(until), new Calls(), standingsList('wall-ranking')];
  const [words, rules, tallies, aside] = [
    el('p', { class: 'wall-greeting', dir: 'auto' }),
    el('ol'),
    el('div', 'wall-tallies'),
    el('p', 'wall-aside'),
  ];
  const board = el('div', 'wall-opening');
  const lesson = el('div', 'wall-lesson', board, rules);
  const interlude = el('section', 'wall-interlude', words, lesson, tallies);
  const bracket = wallBracket(until);
  const element = el(
    'div',
    'wall-stage',
    calls.element,
    games.element,
    interlude,
    standings.element,
    bracket.element,
    aside,
  );
  let crowded = false;
  let pictured = '';
  let fourRows = false;

  /** @param {string} game */
  async function showOpening(game) {
    pictured = game;
    const opening = await openingOf(game);
    if (pictured !== game) return;
    fourRows = Number(opening?.board.rows) > 2;
    lesson.classList.toggle('wordy', fourRows);
    board.replaceChildren(...(opening ? [new Diagram(opening, until).element] : []));
    if (!opening) realTime.after(ASK_AGAIN_MS, () => (pictured = ''));
  }

  /**
   * Says what it shows, so that the side of the wall need not repeat it.
   * @type {(event: HostedEvent, wall: Wall, ranked: Standing[]) => {standings: boolean, tallies: boolean}}
   */
  function draw(event, { meetings, featured, counts, withdrawals }, ranked) {
    const ended = event.phase === 'ended';
    const called = calls.among(meetings);
    const inPlay = meetings.filter((each) => each.number !== null && each.status !== 'over' && !called.includes(each));
    const [onScreens, atBoards] = [inPlay.filter(({ table }) => table), inPlay.filter(({ board }) => board)];
    // Wooden boards have nothing to watch, so they get the band only where the games leave it free.
    const band = called.length > 0 || (atBoards.length > 0 && onScreens.length <= 3);
    crowded = called.length > (crowded ? CALLS_BACK_IN_BAND : MOST_CALLS_IN_BAND);
    // Six four-row boards would be too small to follow from across a room.
    const room = ended || crowded ? 'none' : band || fourRows ? 'some' : 'all';
    const shown = games.draw(onScreens, {
      featured,
      room,
      hideScores: event.hide_scores,
      evaluation: event.wall_evaluation,
    });
    games.element.hidden = !shown;

    const idle = !shown && !called.length && !atBoards.length;
    const bracketed = idle && Boolean(event.bracket);
    const ranking = idle && ranked.length > 0 && (ended || formatOf(event).hasRounds);
    interlude.hidden = !idle || bracketed || (ranking && !ended);
    bracket.draw(bracketed ? event : null);
    interlude.classList.toggle('brief', ranking);
    standings.element.hidden = !ranking;
    standings.element.classList.toggle('few', ranked.length <= FEW_STANDINGS);
    lesson.hidden = ended;
    if (pictured !== event.game) showOpening(event.game);
    setText(words, greeting(event));
    words.classList.toggle('long', greeting(event).length > LONG_GREETING);
    redraw(rules, event.game, () => rulesInBrief(event.game).map((rule) => el('li', {}, rule)));
    const figures = ended && !ranking && !bracketed ? talliesOf(counts) : [];
    redraw(tallies, figures, () => tallyLines(figures));
    setText(aside, ranking ? withdrawalWords(withdrawals, MOST_NAMED) : bracketed ? '' : sidelines(meetings));
    // Last, since they measure the space that the rest have left.
    calls.draw(called, band || !shown ? atBoards : [], shown ? 'band' : 'stage');
    standings.draw(t(ended ? 'wall.finalStandings' : 'wall.standings'), ranking ? ranked : []);
    return { standings: ranking || bracketed, tallies: figures.length > 0 };
  }
  return { element, draw };
}
