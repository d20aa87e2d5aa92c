// The wall: the evening for the whole room to read. It holds no secret, and needs no touching.
import { realTime } from '../app/device.js';
import { button, el, redraw, setText } from '../app/dom.js';
import { noticePage } from '../app/notices.js';
import { t } from '../app/text.js';
import words from '../catalogues/en/wall.js';
import { formatOf } from '../event/formats/index.js';
import { LiveEvent } from '../event/live-event.js';
import { keepTicking } from '../event/ticker.js';
import { keepAwake } from '../event/wake-lock.js';
import { obstacleTo, progressAnd, waitWords } from '../event/words.js';
import { connection } from '../net/session.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';
import { matchList } from './bracket.js';
import { footnote } from './footer.js';
import { joinCard } from './join-card.js';
import { wallStage } from './main-area.js';
import { standingsList, talliesOf, tallyLines } from './standings.js';

addWordsAndStyles(words, 'wall');

// Beside the games there is room for a few at a time, and the leaders should come round often.
const LEADERS = 10;
const LONG_TITLE = 32;

function fullScreenButton() {
  /* eslint-disable oldest-browsers/script -- Only where the browser has it. */
  if (!document.fullscreenEnabled) return null;
  return button(
    t('wall.fullScreen'),
    () => document.documentElement.requestFullscreen().catch(() => {}),
    'button wall-full',
  );
  /* eslint-enable oldest-browsers/script */
}

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showWall(main, { code }, until) {
  const live = new LiveEvent(connection, code, 'wall', realTime, until);
  const [stage, foot, leaders] = [wallStage(until), footnote(), standingsList('wall-panel')];
  const matches = matchList();
  const [title, progress, summary] = [el('h1', { dir: 'auto' }), el('p', 'wall-progress'), el('p', 'wall-summary')];
  const [join, tonight] = [el('section', 'wall-panel wall-join'), el('section', 'wall-panel wall-tonight')];
  const head = el('div', 'wall-head', title, progress, summary, fullScreenButton());
  const page = el(
    'div',
    'wall',
    head,
    stage.element,
    foot.element,
    el('div', 'wall-side', join, tonight, leaders.element, matches.element),
  );

  /** @param {import('../event/types.js').HostedEvent} event */
  function progressWords(event) {
    if (!live.current) return t('status.reconnecting');
    return progressAnd(event, waitWords(live, event.wall?.time_left_ms));
  }

  function draw() {
    const { event } = live;
    const obstacle = obstacleTo(live);
    redraw(main, obstacle, () => [obstacle ? noticePage(...obstacle) : page]);
    if (obstacle || !event?.wall) return;
    const { wall } = event;
    page.dataset.phase = event.phase;
    setText(title, event.title);
    title.classList.toggle('long', event.title.length > LONG_TITLE);
    document.title = t('title', { status: event.title });
    setText(progress, progressWords(event));
    progress.classList.toggle('trouble', !live.current);
    redraw(join, [event.share_url, event.locked, event.admits_listed, event.phase === 'ended'], () => joinCard(event));
    foot.draw(event.announcement, wall.prompts);

    const format = formatOf(event);
    const ranked = format.showsPoints(event) && wall.standings?.some(({ played }) => played > 0) ? wall.standings : [];
    const onStage = stage.draw(event, wall, ranked);
    const leading = onStage.standings ? [] : ranked.filter(({ points }) => points > 0).slice(0, LEADERS);
    const tallies = onStage.tallies ? [] : talliesOf(wall.counts);
    leaders.element.hidden = !leading.length;
    const thisRound = onStage.standings
      ? []
      : (event.bracket?.rounds[event.round - 1] ?? []).filter(({ upper, lower }) => upper && lower);
    matches.element.hidden = !thisRound.length;
    tonight.hidden = leading.length > 0 || thisRound.length > 0 || !tallies.length;
    redraw(tonight, tallies, () => [el('h2', {}, t('wall.tonight')), ...tallyLines(tallies)]);
    setText(
      summary,
      leading.length
        ? tallies
            .slice(0, 2)
            .map((tally) => tally.join(' '))
            .join(' · ')
        : '',
    );
    leaders.draw(t('wall.standings'), leading);
    matches.draw(format.roundName(event, event.round), thisRound);
  }

  live.changed.listen(draw, until);
  keepTicking(draw, until);
  keepAwake(until);
  draw();
}
