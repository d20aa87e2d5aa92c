// Tracks where the viewer is in a recorded game, or in a variation that they are trying. The server plays each variation.
import { Signal } from '../app/signal.js';
import { readRecord } from './read.js';

/** @import { Refusal, Seat } from '../types.js' @import { GameRecord } from './read.js' */

export class Line {
  /** @type {number | null} How many moves a line that is being tried shares with the game. */
  branch = null;
  /** Whether they came here by playing one move, which the board should then play out. */
  stepped = false;
  /** Whether they are looking at the move that comes next, and not at the one just made. */
  showsNextMove = false;
  /** @type {Signal} */
  changed = new Signal();
  /** Counts changes of place, so that a late answer from the server can be ignored. */
  #navigations = 0;

  /** @param {GameRecord} game @param {number} ply */
  constructor(game, ply) {
    this.game = game;
    /** The game, or the line that is being tried. */
    this.shown = game;
    this.ply = Math.min(ply, game.history.length);
  }

  /** The position as text, or null if play has ended here. */
  get position() {
    const { positions, history, reason } = this.shown;
    // After an agreed stop, the record's last position is the one before the rows were counted.
    return reason === 'stopped' && this.ply === history.length ? null : positions[this.ply];
  }

  /** @returns {Seat | null} */
  get turn() {
    const { history, position } = this.shown;
    return history[this.ply]?.by ?? position.turn;
  }

  /** The moves that lead here. */
  get moves() {
    return this.shown.history.slice(0, this.ply).map(({ move }) => move);
  }

  /** @param {number} ply Of the line on show. Going back to where it branched returns to the game. */
  goTo(ply) {
    if (ply < 0 || ply > this.shown.history.length) return;
    if (this.branch !== null && ply > this.branch) this.#moveTo(this.shown, this.branch, ply, ply === this.ply + 1);
    else this.goToGame(ply);
  }

  /** @param {number} ply */
  goToGame(ply, { showsNextMove = false } = {}) {
    this.#moveTo(this.game, null, ply, !showsNextMove && this.branch === null && ply === this.ply + 1, showsNextMove);
  }

  /**
   * Plays any move from here, and gives the server's refusal if there is one.
   * @param {string} move
   * @returns {Promise<Refusal | null>}
   */
  async play(move) {
    const { game, ply } = this;
    if (this.shown.history[ply]?.move === move) {
      this.goTo(ply + 1);
      return null;
    }
    const navigations = ++this.#navigations;
    // Send every move from the start, since a repeated position can end a game.
    const text = `${game.positions[0]} moves ${[...this.moves, move].join(' ')}`;
    const answer = await readRecord(text, { game: game.game });
    if (navigations !== this.#navigations) return null;
    if (answer.type === 'error') return answer;
    this.#moveTo(answer, this.branch ?? ply, Math.min(ply + 1, answer.history.length), true);
    return null;
  }

  /** @type {(shown: GameRecord, branch: number | null, ply: number, stepped: boolean, showsNextMove?: boolean) => void} */
  #moveTo = (shown, branch, ply, stepped, showsNextMove = false) => {
    Object.assign(this, { shown, branch, ply, stepped, showsNextMove });
    this.#navigations++;
    this.changed.emit();
  };
}
