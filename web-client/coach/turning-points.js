// Lists a review's turning points, which are the moves that decided the game.
import { button, el, redraw } from '../app/dom.js';
import { t } from '../app/text.js';
import { moveTitle } from '../table/words.js';
import { showBetterMove } from './navigation.js';
import { swingText } from './words.js';

/**
 * @import { Viewing } from '../record/viewer.js'
 * @import { Review } from './review.js'
 */

/** @type {(viewing: Viewing, review: Review) => HTMLElement} */
export function turningPoints(viewing, review) {
  const { line, table, until } = viewing;
  const list = el('ol');
  const heading = el('h2', {}, t('review.turningPoints'));
  const element = el('section', { class: 'turning-points', tabindex: '-1' }, heading, list);

  function draw() {
    const points = review.turningPoints.map((ply) => ({
      ply,
      title: t('review.moveNumber', { ply: ply + 1, move: moveTitle(table, table.history[ply]) }),
      cost: review.verdicts[ply] ? swingText(table, review.verdicts[ply]) : '',
    }));
    element.hidden = !points.length;
    redraw(list, points, () =>
      points.map(({ ply, title, cost }, index) => {
        const row = button('', () => showBetterMove(viewing, ply), 'move');
        const number = el('span', { class: 'turning-number', 'aria-hidden': 'true' }, String(index + 1));
        row.append(number, el('span', 'what', title, ' ', el('small', 'quiet', cost)));
        return el('li', {}, row);
      }),
    );
    list.querySelectorAll('button').forEach((row, index) => {
      row.setAttribute('aria-current', String(line.showsNextMove && line.ply === points[index].ply));
    });
  }
  for (const signal of [line.changed, review.changed]) signal.listen(draw, until);
  draw();
  return element;
}
