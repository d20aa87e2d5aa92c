// /puzzles and /puzzles/GAME: today's puzzle, or the one that the address names, and the ways to more.
import { button, el } from '../app/dom.js';
import { explain, noticePage } from '../app/notices.js';
import { t } from '../app/text.js';
import words from '../catalogues/en/puzzles.js';
import { runStudy } from '../coach/study.js';
import { topBar, whenWelcomed } from '../family/page-frame.js';
import { load } from '../app/on-demand.js';
import { session } from '../net/session.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';
import { gameName } from '../table/words.js';
import { wantedBy } from './address.js';
import { morePuzzles } from './more-puzzles.js';
import { PuzzleView } from './puzzle-view.js';

addWordsAndStyles(words, 'family', 'puzzles');

// A puzzle's answer holds against best play, so that is what it is tried against.
const STRONGEST_BOT = 5;

/** @type {(title: string, text: string) => HTMLElement} */
const missingPage = (title, text) => noticePage(title, text, { href: 'puzzles', label: t('puzzle.all') });

/** @type {(game: string, until: AbortSignal) => HTMLElement} */
function puzzlePage(game, until) {
  if (!session.puzzles.includes(game)) return missingPage(t('puzzle.none'), t('puzzle.noneText'));
  const wanted = wantedBy(location.search, new Date());
  if (!wanted) return missingPage(t('puzzle.missing'), t('missing.pageText'));
  document.title = t('title', { status: t('puzzle.title') });

  const solving = new PuzzleView('day' in wanted, until);
  const learn = async () => (await load(import('../learn/first-lesson.js')))?.openFirstLesson(game, until);
  const ways = el('div', 'puzzle-ways', button(t('puzzle.learn', { game: gameName(game) }), learn, 'text-button'));

  /** @param {import('../types.js').Message<'puzzle' | 'error'>} answer */
  function hear(answer) {
    if (answer.type === 'error') return solving.say(explain(answer), 'missed');
    const wishes = { game, position: answer.position, seat: /** @type {const} */ ('south'), level: STRONGEST_BOT };
    solving.begin(answer);
    ways.prepend(button(t('puzzle.bot'), async () => (await load(import('../coach/bots.js')))?.playBot(wishes, until)));
  }
  runStudy('puzzle', { game, ...wanted }, hear, until);

  return el(
    'div',
    'family puzzles',
    topBar(el('a', { class: 'text-button', href: `games/${game}` }, gameName(game))),
    solving.element,
    el('div', 'puzzle-side', ways, morePuzzles(game, until)),
  );
}

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showPuzzles(main, { code }, until) {
  whenWelcomed(main, until, () => main.append(puzzlePage(code || session.puzzles[0], until)));
}
