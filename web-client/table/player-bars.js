// The bars above and below the board, with each player's name and clock, and whose turn it is.
import { el, setText } from '../app/dom.js';
import { announce } from '../app/notices.js';
import { joinWithDots, t } from '../app/text.js';
import {
  formatClock,
  formatDays,
  holdsSeat,
  mayMoveFirst,
  moveTitle,
  nameOf,
  otherSeat,
  SEATS,
  statusText,
} from './words.js';

/**
 * @import { Seat } from '../types.js'
 * @import { TableView } from './view.js'
 */

const LOW_TIME_MS = 20_000;

/**
 * Gives the text of the status line, and its CSS class.
 * @param {TableView} view
 */
export function statusOf({ live, table, reviewing, animating, coach }) {
  if (!live.current) return [t('status.reconnecting'), 'trouble'];
  if (live.problem || table.clock?.paused) return [t('status.paused'), 'trouble'];
  if (reviewing === 0) return [t('history.start'), 'review'];
  if (reviewing)
    return [t('status.review', { ply: reviewing, move: moveTitle(table, table.history[reviewing - 1]) }), 'review'];
  if (live.pending || animating) return [t('status.sowing'), ''];
  if (mayMoveFirst(table)) return [t('status.turn.you'), 'yours'];
  const yours = table.status === 'playing' && holdsSeat(table, table.position.turn);
  return coach?.status() ?? [statusText(table, table.position.turn), yours ? 'yours' : ''];
}

/** @type {(view: TableView, seat: Seat) => string} */
function remarksOn({ table, live, coach }, seat) {
  const { presence, series, board, position } = table;
  const away = live.current && table.seats[seat] && !holdsSeat(table, seat) && !presence[seat];
  const majority = board.majority !== null && position.stores[SEATS.indexOf(seat)] >= board.majority;
  return joinWithDots([
    coach?.remarkOn(seat),
    away && t('remark.away'),
    majority && table.status === 'playing' && t('remark.majority'),
    series && table.opponent === 'local' && t('remark.was', { seat: t(`seat.${otherSeat(seat)}`) }),
    series && t('remark.wins', { count: series[seat] }),
  ]);
}

/** @param {TableView} view */
export function playerBars(view) {
  const status = el('p', 'status');
  let wasCurrent = true;
  const [far, near] = ['far', 'near'].map((side) => {
    const name = el('bdi', 'name');
    const remarks = el('span', 'remarks');
    const clock = el('span', { class: 'clock', role: Boolean(view.table.clock) && 'timer' });
    return { name, remarks, clock, element: el('div', `player ${side}`, el('div', 'who', name, remarks), clock) };
  });

  /** @type {(bar: typeof far, seat: Seat) => void} */
  function drawClock({ clock }, seat) {
    const { live, table } = view;
    const left = live.timeLeft(seat);
    const running = live.current && table.clock?.running === seat;
    const byDays = table.clock?.days;
    // With days for each move, only the mover's time says anything. Without a connection, any time would be a guess.
    const shown = left !== null && (running || !byDays);
    setText(clock, !shown ? '' : live.current ? (byDays ? formatDays : formatClock)(left) : '–:––');
    clock.classList.toggle('running', running);
    clock.classList.toggle('low', running && Number(left) < LOW_TIME_MS);
  }

  function tick() {
    drawClock(near, view.near);
    drawClock(far, otherSeat(view.near));
  }

  function draw() {
    const { table } = view;
    for (const bar of [far, near]) {
      const seat = bar === near ? view.near : otherSeat(view.near);
      setText(bar.name, nameOf(table, seat));
      bar.element.classList.toggle('to-move', table.status === 'playing' && table.position.turn === seat);
      // Wait for the animation, so that the remarks do not give away a majority early.
      if (!view.animating) setText(bar.remarks, remarksOn(view, seat));
    }
    const [text, style] = statusOf(view);
    // narrator.js announces moves. Losing and regaining the connection are announced here.
    if (view.live.current !== wasCurrent) announce(text);
    wasCurrent = view.live.current;
    setText(status, text);
    status.className = `status ${style} ${text.length > 14 ? 'long' : ''}`;
    // When two people share a screen, the status goes on the side of the one to move.
    const statusBar = table.you === 'both' && table.position.turn === otherSeat(view.near) ? far : near;
    if (status.parentNode !== statusBar.element) statusBar.clock.before(status);
    tick();
  }

  return { far: far.element, near: near.element, draw, tick };
}
