// Adds to the table page what games other than Kalah need: their own boards, moves with choices, other kinds of store,
// and stopping by agreement. A first game does not load it.
import { toast } from '../../app/notices.js';
import { tryText } from '../../app/text.js';
import { isBroad, makeBoard, showMarks } from '../../board/any-board.js';
import { openStopping } from './agree-to-stop.js';
import { MoveChooser } from './move-chooser.js';
import { statusLine } from './status-line.js';

/**
 * @import { TableView } from '../view.js'
 * @typedef {typeof advancedBoard} AdvancedBoard
 */

const advancedBoard = { makeBoard, showMarks, MoveChooser, extendPage, openStopping };

/** @type {(view: TableView) => void} */
export const attach = (view) => void (view.advancedBoard = advancedBoard);

// With more columns than this, an upright board also needs the room of the page's heading.
const FEW_COLUMNS = 8;

/**
 * @param {HTMLElement} page
 * @param {TableView} view
 * @param {import('../table-board.js').TableBoard} board
 */
function extendPage(page, view, { element: stage, chooser }) {
  const { rows, columns, choices } = view.table.board;
  const below = chooser && (isBroad(view.table) || choices) ? statusLine(view, chooser) : null;
  if (below) {
    page.classList.add('with-line');
    page.classList.toggle('long-board', columns > FEW_COLUMNS);
    page.classList.toggle('two-rows', rows === 2);
    stage.after(below.element);
    document.body.classList.add('toasts-below');
    view.until.addEventListener('abort', () => document.body.classList.remove('toasts-below'));
  }
  let remarksShownUpTo = view.table.ply;
  /** @type {Set<string>} Some remarks come often, so each is explained once. The move's callout still names it. */
  const explained = new Set();

  function draw() {
    below?.draw();
    if (view.animating) return;
    const { history, ply, status } = view.table;
    // Remarks are about the next move, so a finished game shows none.
    const remarks = status === 'playing' && ply > remarksShownUpTo ? history[ply - 1].remarks : [];
    for (const remark of remarks ?? []) {
      const text = tryText(`remark.${remark}`);
      if (text && !explained.has(remark)) toast(text);
      explained.add(remark);
    }
    remarksShownUpTo = ply;
  }
  return { draw };
}
