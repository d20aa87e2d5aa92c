// Plays moves out stone by stone. It only trails the real game, so skipping to the end is always safe.
import { framesOf, holesAfter } from './stones.js';

/**
 * @import { Move, Position, Time } from '../types.js'
 * @import { Frame } from './stones.js'
 * @typedef {{start: Position, history: Move[], takebacks: number}} Game
 */

const FRAME_MS = { rest: 0, lift: 200, drop: 230, capture: 600, sweep: 700, gather: 550 };
// A long lap hurries, since a clock may be running.
const LONGEST_SOWING_MS = 2000;
const LONGEST_BACKLOG = 6;

export class Playback {
  /** How many moves have been shown to their end. */
  ply = 0;
  /** @type {Move | null} */
  playing = null;
  /** @type {Game | null} */
  #game = null;
  #cancel = () => {};
  #options;

  /**
   * @param {object} options
   * @param {Time} options.time
   * @param {() => number} options.pace Multiplies every duration. 0 makes moves instant.
   * @param {(frame: Frame, ms: number, move: Move) => void} options.show
   * @param {(move: Move) => void} options.finished
   */
  constructor(options) {
    this.#options = options;
  }

  /** @param {Game} game */
  follow(game) {
    const continues = this.#game?.takebacks === game.takebacks && this.#game.history.length <= game.history.length;
    this.#game = game;
    if (!continues || game.history.length - this.ply > LONGEST_BACKLOG || !this.#options.pace()) this.skip();
    else if (!this.playing) this.#playNext(game);
  }

  skip() {
    this.#cancel();
    this.playing = null;
    this.ply = this.#game?.history.length ?? 0;
  }

  /** @param {Game} game */
  #playNext(game) {
    const move = (this.playing = game.history[this.ply] ?? null);
    if (!move) return;
    const { time, pace, show, finished } = this.#options;
    const frames = framesOf(holesAfter(game, this.ply), move.steps);
    const dropMs = Math.min(FRAME_MS.drop, LONGEST_SOWING_MS / frames.length);
    const advance = () => {
      const latest = this.#game ?? game;
      const frame = frames.shift();
      if (frame) {
        const backlog = latest.history.length - this.ply;
        const ms = ((frame.kind === 'drop' ? dropMs : FRAME_MS[frame.kind]) * pace()) / backlog;
        this.#cancel = time.after(ms, advance);
        show(frame, ms, move);
      } else {
        this.ply++;
        this.#playNext(latest);
        finished(move);
      }
    };
    advance();
  }
}
