// Lists a recorded game's moves, with what each mistake cost. Choosing one shows it on the board.
import { el, setText } from '../app/dom.js';
import { t } from '../app/text.js';
import { shortCost } from '../coach/words.js';
import { moveRow } from '../panels/move-history.js';

/** Scrolls the list alone, so that the board stays in view. @type {(list: HTMLElement, row?: HTMLElement) => void} */
const centre = (list, row) =>
  void (list.scrollTop = row ? row.offsetTop - (list.clientHeight - row.offsetHeight) / 2 : 0);

/** @type {(viewing: import('./viewer.js').Viewing, review: import('../coach/review.js').Review | null) => HTMLElement} */
export function moveList({ line, viewerBoard, table, until }, review) {
  let choosing = false;
  /** @param {number} ply */
  function choose(ply) {
    choosing = true;
    line.goToGame(ply);
    choosing = false;
    viewerBoard.reveal();
  }
  const costs = table.history.map(() => el('span', 'move-cost'));
  const rows = costs.map((cost, ply) => moveRow(table, ply, () => choose(ply + 1), cost));
  const list = el('ol', 'moves', ...rows.map((row) => el('li', {}, row)));

  function follow() {
    const row = rows[line.showsNextMove ? line.ply : (line.branch ?? line.ply) - 1];
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    row?.setAttribute('aria-current', 'true');
    if (!choosing) centre(list, row);
  }
  line.changed.listen(follow, until);
  // The list is not in the page yet.
  requestAnimationFrame(follow);
  review?.changed.listen(() => review.verdicts.forEach((each, ply) => setText(costs[ply], shortCost(each))), until);
  return el('section', 'record-moves', el('h2', {}, t('panel.history')), list);
}
