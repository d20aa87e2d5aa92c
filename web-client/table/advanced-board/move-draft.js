// A move that is being built one choice at a time. The server's previews say what each choice leads to.

/** @import { Choice, Preview } from '../../types.js' */

export class MoveDraft {
  /** @type {number[]} The pits chosen so far, after the start. */
  picks = [];
  /** @type {Map<string, Preview>} By the move that was asked about. */
  previews = new Map();

  /**
   * @param {number} start The pit that was tapped first.
   * @param {string} name That pit's name.
   */
  constructor(start, name) {
    this.start = start;
    this.name = name;
  }

  /**
   * Follows the picks through the previews. It gives `wanted` if that move's preview is still needed, `whole` if the
   * move is complete, and neither while a choice is open. `asked` is the latest question, and `answers` are the picks
   * that belong to it. Several takes in a row count as one question.
   * @returns {{asked: Preview | null, answers: number[], wanted?: string, whole?: string, landing?: number | null}}
   */
  get state() {
    /** @type {Preview | null} */
    let asked = null;
    /** @type {number[]} */
    let answers = [];
    for (let [move, index] = [this.name, 0]; ; index++) {
      const preview = this.previews.get(move);
      if (!preview) return { asked, answers, wanted: move };
      if (!preview.choices.length) return { asked, answers, whole: preview.move };
      if (!asked || !isTaking(asked) || !isTaking(preview)) [asked, answers] = [preview, this.picks.slice(index)];
      const choice = choiceAt(preview, this.picks[index]);
      if (!choice) return { asked, answers };
      if (choice.done) return { asked, answers, whole: choice.move, landing: choice.landing };
      move = choice.move;
    }
  }

  /**
   * Answers the open question with this pit. If the question already has all its answers, the pit replaces the last.
   * Picking a pit that is already taken puts it back.
   * @param {number} pit
   */
  pick(pit) {
    const { asked, answers } = this.state;
    if (!asked) return;
    const earlier = this.picks.slice(0, this.picks.length - answers.length);
    const room = isTaking(asked) ? asked.left - 1 : 0;
    const putBack = isTaking(asked) && answers.includes(pit);
    this.picks = [...earlier, ...(putBack ? answers.filter((each) => each !== pit) : [...answers.slice(0, room), pit])];
  }
}

/** @param {Preview} preview */
export const isTaking = ({ choices }) => choices[0].kind === 'take';

/** @type {(preview: Preview | null, pit: number | null) => Choice | undefined} */
export const choiceAt = (preview, pit) => preview?.choices.find((choice) => choice.pit === pit);
