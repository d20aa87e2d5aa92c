// Play better: the rules in moving pictures, and a few tips.
import { button, el } from '../app/dom.js';
import { t, tryText } from '../app/text.js';
import { realTime } from '../app/time.js';
import { picture } from '../board/picture.js';
import { Playback } from '../board/playback.js';
import { pace } from '../board/senses.js';
import { atRest, holesAfter } from '../board/stones.js';
import { load } from '../net/session.js';
import { LESSONS } from './lessons.js';
import { openSheet } from './sheet.js';

// Slower than play, to be followed by someone who has never seen it.
const TEACHING_PACE = 1.6;

/** @type {(rule: import('./lessons.js').Rule, until: AbortSignal) => HTMLElement} */
function illustrate({ name, pits, stores, steps }, until) {
  const start = { pits, stores, turn: null };
  const { board, element } = picture(start, until);
  board.mark(
    'playable',
    steps.flatMap((step) => (step.kind === 'lift' ? step.from : [])),
  );
  board.mark(
    'landing',
    steps.flatMap((step) => (step.kind === 'drop' ? step.into.slice(-1) : [])),
  );

  /** @type {import('../board/playback.js').Game} */
  let game = { start, history: [], takebacks: 0 };
  const settle = () => board.draw(atRest(holesAfter(game, 1)), 0);
  const playback = new Playback({
    time: realTime,
    pace: () => pace() && TEACHING_PACE,
    show: (frame, ms) => board.draw(frame, ms),
    finished: settle,
  });
  playback.follow(game);
  until.addEventListener('abort', () => playback.skip());

  const control = button(t('learn.show'), () => {
    const rewind = game.history.length > 0;
    game = { ...game, history: rewind ? [] : [{ move: '', by: 'south', steps, again: false }] };
    playback.follow(game);
    if (!playback.playing) settle();
    control.textContent = t(rewind ? 'learn.show' : 'learn.rewind');
  });
  const heading = el('div', 'rule-head', el('h3', {}, tryText(`rule.${name}.title`)), control);
  return el('section', 'rule', heading, el('p', {}, tryText(`rule.${name}.text`)), element);
}

/** @type {import('../table/panels.js').Panel['build']} */
export const build = (visit, until, docked) => teach(visit.table.game, until, docked);

/** @param {string} game */
export const openRules = (game) => openSheet(t('panel.learn'), (closed) => teach(game, closed, false));

/** @type {(game: string, until: AbortSignal, docked: boolean) => import('../app/dom.js').Child[]} */
function teach(game, until, docked) {
  const { rules = [], tips = [] } = LESSONS[game] ?? {};
  const goal = el('p', {}, tryText(`game.${game}.goal`));
  const aboutButton = button(
    t('about.title'),
    async () => (await load(import('./about.js')))?.openAbout(),
    'text-button',
  );
  if (docked)
    return [
      goal,
      el(
        'div',
        'actions',
        button(t('learn.open'), () => openRules(game)),
        aboutButton,
      ),
    ];
  return [
    goal,
    ...rules.map((rule) => illustrate(rule, until)),
    tips.length > 0 && el('h3', {}, t('learn.tips')),
    el('ul', 'tips', ...tips.map((tip) => el('li', {}, tryText(`tip.${tip}`)))),
    el('p', 'quiet', t('learn.preview')),
    aboutButton,
  ];
}
