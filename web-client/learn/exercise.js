// An exercise asks the learner to find a line of moves. A wrong move is played out and then taken back. The opponent's
// moves are played automatically.
import { t } from '../app/text.js';
import { originOf, sownBy } from '../board/stones.js';
import { exampleOf } from '../record/read.js';
import { forkAmong, lastMove, optionsAfter, takingIn } from './options.js';
import { PracticeBoard } from './practice-board.js';

/** @import { GameRecord } from '../record/read.js' @import { Offer } from './practice-board.js' */

/**
 * @typedef {object} Task
 * @property {string} game
 * @property {string} [position] The opening, if left out.
 * @property {string[]} line
 * @property {string[]} [also] Moves that do as well as the last of the line.
 * @property {string} [spared] A pit that may not be among those that a move takes.
 * @property {boolean} [guided] Whether each right pit is pointed at from the start.
 * @property {number} [slowness] Multiplies every duration.
 */

/**
 * The callbacks through which a lesson or a puzzle tells the learner how they are doing.
 * @typedef {object} Teacher
 * @property {(question: string) => void} ask Asks for a choice within a move. It gets '' once that is over.
 * @property {(reason: 'theirs' | 'empty' | 'barred') => void} refused
 * @property {(record: GameRecord) => unknown} missed The move stays on the board at least until this has finished.
 * @property {(record: GameRecord) => void} played A move of the line, by either side.
 * @property {() => void} solved
 * @property {() => void} failed The server would not play the line.
 */

const BEFORE_REPLY_MS = 700;
const BEFORE_TAKE_BACK_MS = 1500;

/** @param {import('../types.js').Move} move */
export const landingOf = ({ steps }) => sownBy(steps).pop();

export class Exercise {
  /** @type {string[]} */
  played = [];
  #pointing = false;
  /** @type {(() => void) | null} Redraws the pits that may be tapped. */
  #offerAgain = null;
  #task;
  #teacher;
  #until;

  /**
   * @param {Task} task
   * @param {HTMLElement} holder Gets the board.
   * @param {Teacher} teacher
   * @param {AbortSignal} until
   */
  constructor(task, holder, teacher, until) {
    this.#task = task;
    this.#teacher = teacher;
    this.#until = until;
    this.#run(holder);
  }

  /** Points at the right pit, and at each right choice, until that move has been played. */
  point() {
    this.#pointing = true;
    this.#offerAgain?.();
  }

  /** @type {import('./options.js').Reader} */
  #read = (moves) => exampleOf(this.#task.game, { position: this.#task.position, moves: moves.join(' ') });

  /** @param {HTMLElement} holder */
  async #run(holder) {
    const { line, also = [], slowness = 1 } = this.#task;
    const [teacher, until] = [this.#teacher, this.#until];
    const start = await this.#read([]);
    if (until.aborted) return;
    if (!start) return teacher.failed();
    const board = new PracticeBoard(start, until, slowness);
    holder.replaceChildren(board.element);

    for (let now = start; this.played.length < line.length;) {
      const ours = now.position.turn === 'south';
      const [right, options] = await Promise.all([
        this.#read(line.slice(0, this.played.length + 1)),
        ours ? optionsAfter(this.#read, this.played) : board.pause(BEFORE_REPLY_MS).then(() => []),
      ]);
      const tried = right && ours ? await this.#chooseMove(board, now, right, options) : right;
      if (until.aborted) return;
      if (!right || !tried) return teacher.failed();
      await board.play(tried);
      if (until.aborted) return;

      const move = lastMove(tried);
      const anyTakes = takingIn(right) && originOf(move) === originOf(lastMove(right));
      if (move.move === lastMove(right).move || also.includes(move.move) || anyTakes) {
        this.played.push(move.move);
        this.#pointing = false;
        teacher.played((now = tried));
      } else {
        board.markLanding(landingOf(move));
        await teacher.missed(tried);
        await board.pause(BEFORE_TAKE_BACK_MS);
        board.show(now);
      }
    }
    teacher.solved();
  }

  /** @type {(board: PracticeBoard, now: GameRecord, right: GameRecord, options: GameRecord[]) => Promise<GameRecord | null>} */
  #chooseMove = async (board, now, right, options) => {
    const wanted = originOf(lastMove(right));
    const starts = [wanted, ...options.map((option) => originOf(lastMove(option)))];
    for (;;) {
      const start = await this.#tapAmong(board, { starts: this.#task.guided ? [wanted] : starts }, wanted);
      if (!starts.includes(start)) {
        const theirs = now.board.pits[start].owner !== 'south';
        this.#teacher.refused(theirs ? 'theirs' : now.position.pits[start] ? 'barred' : 'empty');
        continue;
      }
      const taking = start === wanted && takingIn(right, this.#task.spared);
      if (taking) return this.#chooseTakes(board, taking);
      const fromThere = options.filter((option) => originOf(lastMove(option)) === start);
      const chosen = await this.#chooseBranch(board, start, fromThere, lastMove(right).move);
      if (chosen) return chosen;
      board.show(now);
    }
  };

  /**
   * Null if the move is given up, by a tap on anything but a choice.
   * @type {(board: PracticeBoard, start: number, options: GameRecord[], right: string) => Promise<GameRecord | null>}
   */
  #chooseBranch = async (board, start, options, right) => {
    while (options.length > 1) {
      const { steps, branches } = forkAmong(options);
      await board.lead(steps);
      this.#teacher.ask(t(`choice.${branches[0].kind}`));
      const wanted = branches.find((branch) => branch.options.some((option) => lastMove(option).move === right));
      const tapped = await this.#tapAmong(board, { start, choices: branches }, wanted?.pit);
      this.#teacher.ask('');
      options = branches.find(({ pit }) => pit === tapped)?.options ?? [];
    }
    return options[0] ?? null;
  };

  /** @type {(board: PracticeBoard, taking: NonNullable<ReturnType<typeof takingIn>>) => Promise<GameRecord | null>} */
  #chooseTakes = async (board, { steps, count, among, moveWith }) => {
    await board.lead(steps);
    const choices = among.map((pit) => ({ kind: /** @type {const} */ ('take'), pit }));
    /** @type {number[]} */
    let picked = [];
    while (picked.length < count) {
      this.#teacher.ask(t('practice.take', { count: count - picked.length }));
      const pit = await this.#tapAmong(board, { choices, picked });
      if (picked.includes(pit)) picked = picked.filter((each) => each !== pit);
      else if (among.includes(pit)) picked.push(pit);
    }
    this.#teacher.ask('');
    board.offer({ choices, picked });
    return this.#read([...this.played, moveWith(picked)]);
  };

  /** @type {(board: PracticeBoard, offer: Offer, wanted?: number) => Promise<number>} */
  #tapAmong = async (board, offer, wanted) => {
    this.#offerAgain = () =>
      board.offer({ ...offer, pointed: this.#pointing || this.#task.guided ? wanted : undefined });
    this.#offerAgain();
    const pit = await board.nextTap();
    this.#offerAgain = null;
    return pit;
  };
}
