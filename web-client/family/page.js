// The /games page, which shows a card for each game, or the page of one game.
import { el } from '../app/dom.js';
import { noticePage } from '../app/notices.js';
import { t } from '../app/text.js';
import { loadGames } from '../games/load.js';
import { session } from '../net/session.js';
import { gameName } from '../table/words.js';
import { gamePage } from './game-page.js';
import { openingPicture } from './lesson.js';
import { topBar, whenWelcomed } from './page-frame.js';
import { cardOf } from './story.js';

/** @type {(game: string, until: AbortSignal) => HTMLElement} */
function card(game, until) {
  const { place, line } = cardOf(game);
  const link = el(
    'a',
    { class: 'family-card', href: `games/${game}` },
    el('h2', {}, gameName(game)),
    el('p', 'eyebrow', place),
    el('div', 'family-card-board', openingPicture(game, until, { fill: true })),
    el('p', 'quiet', line),
  );
  return el('li', {}, link);
}

/** @param {AbortSignal} until */
function familyPage(until) {
  document.title = t('title', { status: t('family.title') });
  return el(
    'div',
    'family',
    topBar(el('a', { class: 'text-button', href: 'record' }, t('family.record'))),
    el(
      'header',
      'family-head',
      el('h1', {}, t('family.title')),
      el('p', 'family-lead', t('family.lead')),
      el('p', 'quiet', t('family.these')),
    ),
    el('ul', 'family-cards', ...session.games.map((game) => card(game, until))),
    el(
      'div',
      'family-head',
      el('p', 'quiet', t('about.kalah.text')),
      el('p', 'family-gesture', t('about.gesture.text')),
    ),
  );
}

const missingPage = () =>
  noticePage(t('family.missing'), t('family.missingText'), [
    el('a', { class: 'button main', href: 'games' }, t('family.all')),
  ]);

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showFamily(main, { code: game }, until) {
  whenWelcomed(main, until, async () => {
    if (!(await loadGames(...(game ? [game] : session.games))) || until.aborted) return;
    main.append(!game ? familyPage(until) : session.games.includes(game) ? gamePage(game, until) : missingPage());
  });
}
