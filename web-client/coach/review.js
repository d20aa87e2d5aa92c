// Collects the server's review of a game. The review arrives in several messages, each more exact than the last.
import { Signal } from '../app/signal.js';
import { runStudy } from './study.js';

/**
 * @import { Message, Refusal, ReviewedMove } from '../types.js'
 * @import { Value } from './study.js'
 */

export class Review {
  /** @type {ReviewedMove[]} Indexed by ply. A move that has not been reviewed yet is a gap. */
  verdicts = [];
  /** @type {number[]} */
  turningPoints = [];
  done = false;
  /** @type {Refusal | null} */
  refusal = null;
  /** @type {Signal} */
  changed = new Signal();
  /** @type {Value | undefined} */
  #last;
  #subject;
  #until;

  /** @param {import('../record/viewer.js').Viewing} viewing */
  constructor({ line: { game }, table, until }) {
    this.length = game.history.length;
    this.#until = until;
    this.#subject = table.table
      ? { table: table.table }
      : { game: game.game, position: game.positions[0], moves: game.history.map(({ move }) => move).join(' ') };
    this.begin();
  }

  begin() {
    this.refusal = null;
    runStudy('review', this.#subject, (message) => this.#receive(message), this.#until);
    this.changed.emit();
  }

  /** @type {(ply: number) => Value | undefined} Gives South's value after so many moves. */
  valueAfter = (ply) => (ply === this.length ? this.#last : this.verdicts[ply]);

  /** Whether the server gives no help with this game, because people are still playing it. */
  get ofLiveGame() {
    return this.refusal?.reason === 'live_game';
  }

  /** How many moves have a verdict that is proved. */
  get proved() {
    return this.verdicts.filter(({ exact }) => exact).length;
  }

  /** @param {Message<'review' | 'error'>} message */
  #receive(message) {
    if (message.type === 'error') {
      this.refusal = message;
    } else {
      this.refusal = null;
      for (const verdict of message.plies) this.verdicts[verdict.ply] = verdict;
      this.#last = message.last;
      this.turningPoints = message.turning_points;
      this.done = message.done;
    }
    this.changed.emit();
  }
}
