// What the table page needs for any board but the plainest. A first game does without it.
import { toast } from '../../app/notices.js';
import { tryText } from '../../app/text.js';
import { statusLine } from './status-line.js';

export { makeBoard, showMarks } from '../../board/any-board.js';
export { openStopping } from './agree-to-stop.js';
export { MoveChooser as Chooser } from './move-chooser.js';

// Beyond this many, an upright board needs the heading's room too.
const FEW_COLUMNS = 8;

/**
 * @param {HTMLElement} page
 * @param {import('../view.js').TableView} view
 * @param {import('../table-board.js').TableBoard} board
 */
export function extendPage(page, view, { element: stage, chooser }) {
  const { rows, columns, choices } = view.table.board;
  const below = chooser && (rows > 2 || choices) ? statusLine(view, chooser) : null;
  if (below) {
    page.classList.add('with-line');
    page.classList.toggle('long-board', columns > FEW_COLUMNS);
    stage.after(below.element);
    document.body.classList.add('toasts-below');
    view.until.addEventListener('abort', () => document.body.classList.remove('toasts-below'));
  }
  let remarkedTo = view.table.ply;

  function draw() {
    below?.draw();
    if (view.animating) return;
    const { history, ply, status } = view.table;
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
