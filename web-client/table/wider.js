// What the table page needs for any board but the plainest. A first game does without it.
import { toast } from '../app/notices.js';
import { tryText } from '../app/text.js';
import { line } from './line.js';

export { makeBoard, showMarks } from '../board/any-board.js';
export { openStopping } from '../panels/stopping.js';
export { Chooser } from './chooser.js';

// Beyond this many, an upright board needs the heading's room too.
const FEW_COLUMNS = 8;

/**
 * @param {HTMLElement} page
 * @param {import('./visit.js').Visit} visit
 * @param {import('./table-board.js').TableBoard} board
 */
export function furnish(page, visit, { element: stage, chooser }) {
  const { rows, columns, choices } = visit.table.board;
  const below = chooser && (rows > 2 || choices) ? line(visit, chooser) : null;
  if (below) {
    page.classList.add('with-line');
    page.classList.toggle('long-board', columns > FEW_COLUMNS);
    stage.after(below.element);
    document.body.classList.add('toasts-below');
    visit.until.addEventListener('abort', () => document.body.classList.remove('toasts-below'));
  }
  let remarkedTo = visit.table.ply;

  function draw() {
    below?.draw();
    if (visit.animating) return;
    const { history, ply, status } = visit.table;
    // They tell of what comes next, so the end of the game has none.
    const remarks = status === 'playing' && ply > remarkedTo ? history[ply - 1].remarks : [];
    for (const remark of remarks ?? []) {
      const text = tryText(`remark.${remark}`);
      if (text) toast(text);
    }
    remarkedTo = ply;
  }
  return { draw };
}
