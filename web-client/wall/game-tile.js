// One game on the wall: watched for as long as it is shown, and no longer.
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
import { Balance } from './evaluation-bar.js';

/** @import { Meeting } from '../event/types.js' */

export class Tile {
  #shown = new AbortController();
  /** @type {import('../board/board.js').Board | null} */
  #board = null;
  #title = el('strong');
  #outcome = el('p', 'wall-outcome');
  #space = el('div', { class: 'wall-wood', 'aria-hidden': 'true' });
  #players = SEATS.map((seat) => {
    const [name, clock] = [el('bdi'), el('span', 'wall-clock')];
    return { name, clock, element: el('p', `wall-player ${seat}`, name, clock) };
  });
  #balance = new Balance();
  #weighed = false;
  #hideScores = false;
  #live;
  #playback;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    const [south, north] = this.#players.map(({ element }) => element);
    this.element = el('div', 'wall-tile', this.#title, north, this.#space, south, this.#balance.element, this.#outcome);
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

  /** @param {boolean} weighed Whether it says who stands better. */
  weigh(weighed) {
    this.#weighed = weighed;
    this.element.classList.toggle('weighed', weighed);
    // The bar waits for the stones, so as not to give a move away.
    if (!weighed || !this.#playback.playing) this.#balance.follow(weighed ? this.#table() : null);
  }

  remove() {
    this.weigh(false);
    this.#shown.abort();
    this.#playback.skip();
    this.element.remove();
  }

  /** A wall speaks to the room, even on a player's own device. */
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
    this.weigh(this.#weighed);
    const toMove = table.status === 'playing' && table.position.turn;
    this.#players.forEach(({ element }, index) => element.classList.toggle('to-move', SEATS[index] === toMove));
    const over =
      table.status === 'over' && (this.#hideScores && table.result ? t('wall.goodGame') : statusText(table, null));
    redraw(this.#outcome, over, () => [over]);
  }
}
