// Plays moves out stone by stone. The game never waits for it, so skipping to the end is always safe.
import { framesOf, holesAfter, movesOf } from './stones.js';

/**
 * @import { Move, Played, Step, Time } from '../types.js'
 * @import { Frame } from './stones.js'
 * @typedef {Omit<Played, 'board'> & {takebacks: number}} Game
 */

const FRAME_MS = {
  rest: 0,
  lift: 200,
  drop: 230,
  place: 420,
  seize: 600,
  capture: 600,
  collect: 300,
  sweep: 700,
  gather: 550,
};
const SHORTEST_FRAME_MS = 40;
const LONGEST_BACKLOG = 6;

/**
 * How long each frame lasts. A long sowing gathers speed, since a clock may be running.
 * @param {Frame[]} frames
 */
function timings(frames) {
  const laps = frames.filter(({ kind }) => kind === 'lift' || kind === 'seize').length;
  const longestMs = Math.min(4000, 1500 + 600 * laps);
  for (let haste = 0; ; haste = haste * 1.3 + 0.01) {
    let sowingMs = 0;
    const all = frames.map(({ kind }, index) => {
      if (['capture', 'collect', 'sweep', 'gather'].includes(kind)) return FRAME_MS[kind];
      const ms = FRAME_MS[kind] / (1 + haste * index);
      sowingMs += ms;
      return ms;
    });
    if (sowingMs <= longestMs) return all;
  }
}

export class Playback {
  /** How many moves have been shown to their end. */
  ply = 0;
  /** @type {Move | null} */
  playing = null;
  /** @type {Step[]} The beginning of a move that is still being chosen. */
  ahead = [];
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
    if (!continues || this.#backlog > LONGEST_BACKLOG || !this.#options.pace()) this.skip();
    else if (!this.playing) this.#playNext();
  }

  skip() {
    this.#cancel();
    this.playing = null;
    this.ply += this.#backlog;
  }

  /**
   * Shows how the next move would begin. The real move then skips the steps that were shown.
   * @param {Move} beginning
   */
  lead(beginning) {
    this.skip();
    if (this.#options.pace() && beginning.steps.length) this.#play(beginning, 0);
    this.ahead = beginning.steps;
  }

  get #backlog() {
    return this.#game ? movesOf(this.#game).length - this.ply : 0;
  }

  #playNext() {
    this.playing = null;
    if (!this.#game || !this.#backlog) return;
    this.#play(movesOf(this.#game)[this.ply], 1);
    this.ahead = [];
  }

  /** @type {(move: Move, plies: number) => void} */
  #play = (move, plies) => {
    const { time, pace, show, finished } = this.#options;
    const isNew = move.steps.map((step, index) => JSON.stringify(step) !== JSON.stringify(this.ahead[index]));
    const before = holesAfter(/** @type {Game} */ (this.#game), this.ply);
    const frames = framesOf(before, move.steps, [...isNew, true].indexOf(true));
    const durations = timings(frames);
    let next = 0;
    const advance = () => {
      if (next === frames.length) {
        this.ply += plies;
        this.#playNext();
        return finished(move);
      }
      let ms = 0;
      // Frames too quick to see are passed over.
      while (ms < SHORTEST_FRAME_MS && next < frames.length) ms += durations[next++];
      ms *= pace() / (this.#backlog || 1);
      this.#cancel = time.after(ms, advance);
      show(frames[next - 1], ms, move);
    };
    this.playing = move;
    if (frames.length) advance();
    else this.#cancel = time.after(0, advance);
  };
}
