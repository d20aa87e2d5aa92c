// The top of the desk: where the evening has got to, and the buttons that move it on.
import { button, el, redraw, setText } from '../../app/dom.js';
import { joinWithDots, t } from '../../app/text.js';
import { formatOf } from '../../event/formats/index.js';
import { countdown, formatName, progressOf, termsOf, timeLeftWords } from '../../event/words.js';
import { adviceLine } from './first-round-advice.js';
import { openAnnouncer } from './announcement-sheet.js';
import { openEnding } from './end-sheet.js';
import { openFiles } from './export-sheet.js';

/** @import { Hosting } from './model.js' */

/** The meetings that hold up the next round. @param {Hosting} hosting */
const inPlay = ({ event, desk }) =>
  desk.meetings.filter(({ status, round }) => status !== 'over' && round <= event.round);

/** @type {(hosting: Hosting, roundIsDue: boolean) => import('../../app/dom.js').Child[]} */
function buttonsFor(hosting, roundIsDue) {
  const { event, desk } = hosting;
  const { phase } = event;
  // Named, so that two hosts who tap at once start one round.
  const round = event.round + 1;
  const start = () => hosting.act('start_round', { round });
  const resume = () => hosting.act('resume');
  return [
    roundIsDue && button(formatOf(event).startLabel(event), start, 'button main'),
    phase === 'paused' && button(t('run.resume'), resume, 'button main'),
    phase === 'ended' && button(t('files.title'), () => openFiles(hosting), 'button main'),
    phase === 'running' && button(t('run.pause'), () => hosting.act('pause')),
    phase === 'last_call' && button(t('run.carryOn'), resume),
    desk.can_reopen && button(t('run.reopen'), resume),
    button(t('announce.open'), () => openAnnouncer(hosting)),
    phase !== 'gathering' && phase !== 'ended' && button(t('run.finish'), () => openEnding(hosting)),
  ];
}

/** @param {Hosting} hosting */
function roundIsDue(hosting) {
  const { event, desk } = hosting;
  if (event.phase === 'gathering') return true;
  const mayGoOn = formatOf(event).hasRounds && (event.phase === 'running' || event.phase === 'last_call');
  return (
    mayGoOn && !desk.last_round && inPlay(hosting).length === 0 && !desk.meetings.some(({ awaits_host }) => awaits_host)
  );
}

/** @param {Hosting} hosting */
function summaryOf(hosting) {
  const { event, desk, live } = hosting;
  const nextRound = live.timeLeft(event.next_round_in_ms);
  const tables = inPlay(hosting).length;
  return joinWithDots([
    t('desk.guests', { count: desk.counts.guests }),
    tables > 0 && t('desk.tables', { count: tables }),
    formatOf(event).casual &&
      desk.counts.introductions > 0 &&
      t('desk.introductions', { count: desk.counts.introductions }),
    timeLeftWords(live.timeLeft(desk.time_left_ms)),
    nextRound !== null && t('round.startsIn', { time: countdown(nextRound) }),
    event.locked && t('desk.locked'),
  ]);
}

/** @param {Hosting} hosting */
export function deskHead(hosting) {
  const [title, terms] = [el('h1'), el('p', 'host-hint')];
  const [progress, summary] = [el('strong', { class: 'desk-progress', role: 'status' }), el('span', 'quiet')];
  const buttons = el('div', 'desk-buttons');
  const advice = adviceLine(hosting);
  const announcement = el('p', 'desk-announcement');

  // The countdowns, and a board whose time runs out, change with no message.
  const ticking = setInterval(() => {
    const { time_limit_ms, next_round_in_ms, phase } = hosting.event;
    if (time_limit_ms !== null || next_round_in_ms !== null || phase === 'last_call') hosting.refresh();
  }, 1000);
  hosting.until.addEventListener('abort', () => clearInterval(ticking));

  return {
    element: el(
      'header',
      'desk-head',
      el('div', 'desk-title', terms, title, el('p', 'desk-state', progress, summary)),
      buttons,
      advice.element,
      announcement,
    ),
    draw() {
      const { event } = hosting;
      const due = roundIsDue(hosting);
      setText(title, event.title);
      setText(terms, joinWithDots([t('desk.name'), formatName(event.format), termsOf(event)]));
      setText(progress, progressOf(event));
      setText(summary, summaryOf(hosting));
      setText(announcement, event.announcement ? t('announce.showing', event.announcement) : '');
      progress.dataset.phase = event.phase;
      redraw(buttons, [event.phase, event.format, event.round, due, hosting.desk.can_reopen], () =>
        buttonsFor(hosting, due),
      );
      advice.draw();
    },
  };
}
