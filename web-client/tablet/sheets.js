// The sheets that a tablet opens: the rules, the moves, and the ways to end a game. None of them has a link.
import { confirmFirst } from '../app/confirm.js';
import { button, closeSheet, el } from '../app/dom.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { rulesOf } from '../family/lesson.js';
import { loadGames } from '../games/load.js';
import { moveList } from '../panels/move-history.js';
import { resultIfStopped } from '../table/advanced-board/agree-to-stop.js';
import { nameOf, otherSeat, SEATS } from '../table/words.js';

/** @import { TableView } from '../table/view.js' */

/** @param {string} game */
export const openRules = async (game) =>
  (await loadGames(game)) && openSheet(t('panel.rules'), (closed) => [el('div', 'lesson', ...rulesOf(game, closed))]);

/** @param {TableView} view */
export const openHistory = (view) => openSheet(t('panel.history'), (closed) => [moveList(view, closed)]);

/**
 * The server grants a tablet's offer at once, so each player has to agree first.
 * @type {(view: TableView, what: 'draw' | 'stop' | 'takeback', title: string, consequence: string) => void}
 */
function askBoth(view, what, title, consequence) {
  const agreements = [view.near, otherSeat(view.near)].map((seat) => {
    const element = button(t('tablet.agrees', { name: nameOf(view.table, seat) }), () => {
      element.setAttribute('aria-pressed', String(element.classList.toggle('main')));
      if (!agreements.every((each) => each.classList.contains('main'))) return;
      closeSheet();
      return view.ask('offer', { what });
    });
    element.setAttribute('aria-pressed', 'false');
    return element;
  });
  openSheet(title, () => [
    el('p', {}, consequence, ' ', t('tablet.bothAgree')),
    el('div', 'choices', ...agreements, button(t('action.cancel'), closeSheet)),
  ]);
}

/** @param {TableView} view */
export function openMenu(view) {
  const { table } = view;
  const { history, board, position, event, paused } = table;
  const begun = SEATS.every((seat) => history.some(({ by }) => by === seat));
  const turn = position.turn ?? 'south';
  const names = { name: nameOf(table, turn), other: nameOf(table, otherSeat(turn)) };

  /** @type {(what: 'draw' | 'stop' | 'takeback', title: string, consequence: string) => HTMLElement} */
  const agreement = (what, title, consequence) => button(title, () => askBoth(view, what, title, consequence));
  const resignation = t('tablet.resigns', names);
  const losesBoth = event?.games === 2 && !event.wins;
  const loss = t(losesBoth ? 'tablet.resigns.pair' : 'tablet.resigns.game', names);
  function turnBoard() {
    closeSheet();
    view.flipped = !view.flipped;
    view.changed.emit();
  }
  const choices = [
    history.length > 0 && !paused && agreement('takeback', t('action.takeback'), t('tablet.takeback')),
    begun && agreement('draw', t('tablet.draw'), t('confirm.draw')),
    begun && board.may_stop && agreement('stop', t('action.stop'), `${t('stop.explain')} ${resultIfStopped(table)}`),
    button(resignation, () => confirmFirst(resignation, loss, () => view.ask('resign'))),
    button(t('action.turn'), turnBoard),
  ];
  openSheet(t('panel.menu'), () => [el('div', 'choices', ...choices), el('p', 'quiet', t('tablet.resigns.hint'))]);
}
