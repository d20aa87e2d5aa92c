// Moves the record viewer for the coach's buttons. Those are further down the page, so each move also scrolls the board
// back into view.
import { explain, toast } from '../app/notices.js';

/** @import { Viewing } from '../record/viewer.js' */

/** @type {(viewing: Viewing, move: string) => Promise<void>} */
export async function tryMove({ line, viewerBoard }, move) {
  viewerBoard.reveal();
  const refusal = await line.play(move);
  if (refusal) toast(explain({ code: refusal.code === 'bad_record' ? 'illegal_move' : refusal.code }));
}

/** @type {(viewing: Viewing, ply: number) => void} Goes to the position before a move, to look at the better one. */
export function showBetterMove({ line, viewerBoard }, ply) {
  line.goToGame(ply, { showsNextMove: true });
  viewerBoard.reveal();
}
