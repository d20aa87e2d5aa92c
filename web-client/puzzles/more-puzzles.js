// The section that links to more puzzles, by game and then by grade.
import { deviceChanged } from '../app/device.js';
import { button, el, redraw } from '../app/dom.js';
import { t } from '../app/text.js';
import { VariantFields } from '../family/variant-fields.js';
import { listedAs, withoutVariants } from '../games/registry.js';
import { session } from '../net/session.js';
import { gameName } from '../table/words.js';
import { GRADES, puzzlePath } from './address.js';
import { countSolved, nextUnsolved } from './solved.js';

/** @type {(game: string, grade: (typeof GRADES)[number]) => HTMLElement} */
function gradeCard(game, grade) {
  const count = countSolved(game, grade);
  const stones = GRADES.slice(0, grade).map((colour) => el('span', `stone colour-${colour} shape-${colour % 3}`));
  return el(
    'a',
    { class: 'puzzle-grade', href: puzzlePath(nextUnsolved(game, grade)) },
    el('span', 'puzzle-stones', ...stones),
    el('strong', {}, t(`puzzle.grade.${grade}`)),
    el('span', 'quiet', count ? t('puzzle.tally', { count }) : t('puzzle.tally.none')),
  );
}

/** @type {(first: string, until: AbortSignal) => HTMLElement} */
export function morePuzzles(first, until) {
  let game = first;
  const grades = el('div', 'puzzle-grades');
  const today = el('a', 'text-button', t('puzzle.today'));
  const listed = withoutVariants(session.puzzles);
  const games = listed.map((each) => button(gameName(each), () => choose(each)));
  const variants = new VariantFields(choose);
  /** @param {string} chosen */
  function choose(chosen) {
    game = chosen;
    draw();
  }
  function draw() {
    games.forEach((control, index) => control.setAttribute('aria-pressed', `${listed[index] === listedAs(game)}`));
    variants.show(game);
    redraw(grades, [game, GRADES.map((grade) => countSolved(game, grade))], () =>
      GRADES.map((grade) => gradeCard(game, grade)),
    );
    today.href = `puzzles/${game}`;
    today.hidden = game === first && !location.search;
  }
  deviceChanged.listen(draw, until);
  draw();
  const gameChoice = el('div', { class: 'puzzle-games', role: 'group', 'aria-label': t('puzzle.games') }, ...games);
  return el('section', 'puzzle-shelf', el('h2', {}, t('puzzle.more')), gameChoice, variants.element, grades, today);
}
