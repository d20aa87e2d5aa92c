// A board that takes no moves. It shows a position of any game, or plays out one of its moves.
import { realTime } from '../app/device.js';
import { el } from '../app/dom.js';
import { makeBoard, shapeFor, showMarks } from './any-board.js';
import { Playback } from './playback.js';
import { pace as devicePace } from './sound-and-motion.js';
import { atRest, holesAfter, holesChangedBy, originOf } from './stones.js';

/** @import { Geometry, Move, Position, Step } from '../types.js' */

export class Diagram {
  /** How many moves have been made, counting one that is being played out. */
  ply = 0;
  #game;
  #playback;
  #finished;

  /**
   * @param {{game: string, board: Geometry, start: Position, history?: Move[], sweep?: Step[]}} record
   * @param {AbortSignal} until
   * @param {object} options
   * @param {number} [options.pace] Multiplies every duration, in place of the device's own speed.
   * @param {() => void} [options.finished] Called when `play` has ended, or has been skipped.
   * @param {boolean} [options.fill] Fills a positioned parent, instead of lying wide across it.
   */
  constructor({ game, board, start, history = [], sweep = [] }, until, { pace, finished = () => {}, fill } = {}) {
    this.#game = { board, start, history, sweep, takebacks: 0 };
    this.#finished = finished;
    this.board = makeBoard({ game, board }, until, 'div');
    this.element = el('div', { class: fill ? 'diagram fill' : 'diagram', 'aria-hidden': 'true' }, this.board.element);
    if (!fill) shapeFor(this.element, { game, board });
    this.#playback = new Playback({
      time: realTime,
      pace: () => devicePace() && (pace ?? devicePace()),
      show: (frame, ms) => this.board.draw(frame, ms),
      finished: () => this.#playback.playing || this.#finish(),
    });
    this.element.onclick = () => this.#playback.playing && this.#finish();
    until.addEventListener('abort', () => this.#playback.skip());
    this.show(0);
  }

  /** The stones in each pit, then in each store. */
  get counts() {
    return holesAfter(this.#upTo(this.ply), Infinity).map((stones) => stones.length);
  }

  /** @param {number} ply Shows the position after this many moves. After the last move, that includes the sweep. */
  show(ply) {
    const game = this.#upTo((this.ply = ply));
    this.#playback.follow(game);
    this.#playback.skip();
    this.board.draw(atRest(holesAfter(game, Infinity)), 0);
    showMarks(this.board, game, ply);
    const move = game.history[ply - 1];
    this.board.mark('origin', move ? [originOf(move)] : []);
    this.board.mark('changed', move ? holesChangedBy(move) : []);
  }

  /** @param {number} ply Plays out the move that follows this many. */
  play(ply) {
    this.show(ply);
    if (ply >= this.#game.history.length) return;
    // Force a layout, so that the stones' transitions begin from this position.
    this.board.wood.getBoundingClientRect();
    this.board.mark('origin', [originOf(this.#game.history[ply])]);
    this.board.mark('changed', []);
    this.#playback.follow(this.#upTo(++this.ply));
    if (!this.#playback.playing) this.#finish();
  }

  /** @param {number} ply */
  #upTo(ply) {
    const { history, sweep } = this.#game;
    return { ...this.#game, history: history.slice(0, ply), sweep: ply < history.length ? [] : sweep };
  }

  #finish() {
    this.show(this.ply);
    this.#finished();
  }
}
