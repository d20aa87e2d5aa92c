// One game on the wall. It subscribes to its table only for as long as it is shown.
import { realTime } from '../app/device.js';
import { el, redraw, setText } from '../app/dom.js';
import { t } from '../app/text.js';
import { makeBoard, shapeFor, showMarks } from '../board/any-board.js';
import { Playback } from '../board/playback.js';
import { pace } from '../board/sound-and-motion.js';
import { atRest, holesAfter } from '../board/stones.js';
import { guestName, tableName } from '../event/words.js';
import { LiveTable } from '../net/live-table.js';
import { connection } from '../net/session.js';
import { formatClock, SEATS, statusText } from '../table/words.js';
import { EvaluationBar } from './evaluation-bar.js';

/** @import { Meeting } from '../types.js' */

export class GameTile {
  #shown = new AbortController();
  /** @type {import('../board/board.js').Board | null} */
  #board = null;
  #title = el('strong');
  #outcome = el('p', 'wall-outcome');
  #space = el('div', { class: 'wall-board', 'aria-hidden': 'true' });
  #players = SEATS.map((seat) => {
    const [name, clock] = [el('bdi'), el('span', 'wall-clock')];
    return { name, clock, element: el('p', `wall-player ${seat}`, name, clock) };
  });
  #evaluationBar = new EvaluationBar();
  #evaluated = false;
  #hideScores = false;
  #live;
  #playback;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    const [south, north] = this.#players.map(({ element }) => element);
    this.element = el(
      'div',
      'wall-tile',
      this.#title,
      north,
      this.#space,
      south,
      this.#evaluationBar.element,
      this.#outcome,
    );
    this.#live = new LiveTable(connection, code, realTime, this.#shown.signal);
    this.#playback = new Playback({
      time: realTime,
      pace,
      show: (frame, ms) => this.#board?.draw(frame, ms),
      finished: () => this.#draw(),
    });
    this.#live.changed.listen(() => this.#draw());
  }

  /** @type {(meeting: Meeting, hideScores: boolean) => void} */
  label = ({ number, south, north, game }, hideScores) => {
    this.#hideScores = hideScores;
    setText(this.#title, tableName(number));
    const seated = game === 2 ? [north, south] : [south, north];
    this.#players.forEach(({ name, clock }, index) => {
      const guest = seated[index];
      const left = this.#live.current ? this.#live.timeLeft(SEATS[index]) : null;
      setText(name, guest ? guestName(guest) : '');
      setText(clock, left === null ? '' : formatClock(left).replace(/\.\d$/, ''));
    });
  };

  /** @param {boolean} evaluated Whether to show who is ahead. */
  showEvaluation(evaluated) {
    this.#evaluated = evaluated;
    this.element.classList.toggle('evaluated', evaluated);
    // Update the bar only after the stones have landed, so that it does not give the move away.
    if (!evaluated || !this.#playback.playing) this.#evaluationBar.follow(evaluated ? this.#table() : null);
  }

  remove() {
    this.showEvaluation(false);
    this.#shown.abort();
    this.#playback.skip();
    this.element.remove();
  }

  /** The table as a watcher sees it. The wall never says "you", even on a player's own device. */
  #table() {
    const { table } = this.#live;
    return table && { ...table, you: null };
  }

  #draw() {
    const table = this.#table();
    if (!table) return;
    if (!this.#board) {
      this.#board = makeBoard(table.board, this.#shown.signal, 'div');
      shapeFor(this.#space, table.board);
      this.#board.largestPitch = Infinity;
      this.#space.append(this.#board.element);
    }
    this.#playback.follow(table);
    if (this.#playback.playing) return;
    this.#board.draw(atRest(holesAfter(table, Infinity)), 0);
    showMarks(this.#board, table, table.ply);
    this.showEvaluation(this.#evaluated);
    const toMove = table.status === 'playing' && table.position.turn;
    this.#players.forEach(({ element }, index) => element.classList.toggle('to-move', SEATS[index] === toMove));
    const over =
      table.status === 'over' && (this.#hideScores && table.result ? t('wall.goodGame') : statusText(table, null));
    redraw(this.#outcome, over, () => [over]);
  }
}
