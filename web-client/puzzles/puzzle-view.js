// Shows one puzzle while it is being solved: its task, its board, and a comment on each move.
import { realTime } from '../app/device.js';
import { button, el, fill, setText } from '../app/dom.js';
import { openSheet } from '../app/sheet.js';
import { joinWithDots, t, tryText } from '../app/text.js';
import { originOf } from '../board/stones.js';
import { runStudy } from '../coach/study.js';
import { reasonText } from '../coach/words.js';
import { Exercise } from '../learn/exercise.js';
import { lastMove } from '../record/read.js';
import { shareLink } from '../share/link.js';
import { gameName, pieces, pitName } from '../table/words.js';
import { puzzlePath } from './address.js';
import { isSolved, nextUnsolved, rememberSolved } from './solved.js';

/**
 * @import { GameRecord } from '../record/read.js'
 * @import { Message } from '../types.js'
 * @typedef {Message<'puzzle'>} Puzzle
 */

// How long to wait for the exact value of a wrong move. It is short, because the move stays on the board meanwhile.
const PROOF_WITHIN_MS = 1500;

/** @type {(puzzle: Puzzle, played: string[], move: string, until: AbortSignal) => Promise<number | undefined>} */
async function provedValue({ game, position, goal, others }, played, move, until) {
  if (!played.length) return others.find((other) => other.move === move)?.value;
  // An analysis values the whole game, which is not what a capture puzzle asks about.
  if (goal !== 'win') return undefined;
  const asking = new AbortController();
  const value = await new Promise((done) => {
    realTime.after(until.aborted ? 0 : PROOF_WITHIN_MS, () => done(undefined));
    /** @param {Message<'analysis' | 'error'>} analysis */
    const onMessage = (analysis) => {
      const valued = analysis.type === 'analysis' && analysis.moves.find((each) => each.move === move);
      if (valued && valued.exact) done(valued.value);
    };
    runStudy('analyse', { game, position, moves: played.join(' ') }, onMessage, asking.signal);
  });
  asking.abort();
  return value;
}

/** @type {(puzzle: Puzzle, pit: string, value: number | undefined) => string} */
function missText({ game, goal }, pit, value) {
  if (value === undefined) return t('puzzle.missed', { pit });
  const count = Math.abs(value);
  const way = value > 0 ? 'up' : value < 0 ? 'down' : 'level';
  return t(`puzzle.missed.${goal}.${way}`, { pit, count, pieces: pieces(game, count) });
}

/** @param {GameRecord} record */
const pitPlayed = (record) => pitName(record.board, originOf(lastMove(record)));

export class PuzzleView {
  #title = el('h1');
  #about = el('span', 'eyebrow');
  #text = el('p', { 'aria-live': 'polite' }, t('puzzle.loading'));
  #words = el('div', 'practice-words', el('div', 'puzzle-heading', this.#title, this.#about), this.#text);
  #holder = el('div', 'practice-holder');
  #actions = el('div', 'actions');
  element = el('div', { class: 'practice', tabindex: '-1' }, this.#words, this.#holder, this.#actions);
  #attempt = new AbortController();
  #daily;

  /**
   * @param {boolean} daily
   * @param {AbortSignal} until
   */
  constructor(daily, until) {
    this.#daily = daily;
    setText(this.#title, t(daily ? 'puzzle.today' : 'puzzle.title'));
    until.addEventListener('abort', () => this.#attempt.abort());
  }

  /** @type {(text: string, mood?: string) => void} */
  say = (text, mood = '') => {
    setText(this.#text, text);
    this.#words.dataset.mood = mood;
  };

  /** @param {Puzzle} puzzle */
  begin(puzzle) {
    const { game, grade, number, position, goal, stones, line } = puzzle;
    this.#attempt.abort();
    const { signal } = (this.#attempt = new AbortController());
    const values = { count: stones, pieces: pieces(game, stones), moves: grade + 1 };
    const title = this.#daily ? t('puzzle.today') : t('puzzle.numbered', { number });
    const about = [tryText(`puzzle.grade.${grade}`), isSolved(puzzle) && t('puzzle.solvedBefore')];
    document.title = t('title', { status: joinWithDots([title, gameName(game)]) });
    setText(this.#title, title);
    setText(this.#about, joinWithDots(about));
    this.say(t(`puzzle.task.${goal}`, values));
    let [helped, over, why] = [false, false, ''];

    /** @type {import('../learn/exercise.js').Teacher} */
    const teacher = {
      ask: (question) => question && this.say(question, 'asking'),
      refused: (reason) => this.say(t('puzzle.refused', { refusal: t(`practice.refused.${reason}`) }), 'missed'),
      missed: async (record) => {
        const value = await provedValue(puzzle, exercise.played, lastMove(record).move, signal);
        if (!signal.aborted) this.say(missText(puzzle, pitPlayed(record), value), 'missed');
      },
      played: (record) => {
        const ply = exercise.played.length;
        over = record.result !== null;
        if (line[ply - 1].by !== 'south') return this.say(t('puzzle.replied', { pit: pitPlayed(record) }));
        why = reasonText(game, line[ply - 1].reason);
        const praise = t('puzzle.right', { why });
        this.say(line[ply]?.by === 'south' ? t('puzzle.goOn', { praise }) : praise, 'right');
      },
      solved: () => {
        if (!helped) rememberSolved(puzzle);
        setText(this.#title, t(helped ? 'puzzle.seen' : 'puzzle.solved'));
        const outcome = t(`puzzle.solved.${goal === 'win' && over ? 'won' : goal}`, values);
        this.say(over ? outcome : `${why} ${outcome}`, 'solved');
        const href = puzzlePath(nextUnsolved(game, grade, this.#daily ? 0 : number));
        const next = el('a', { class: 'button main', href }, t('puzzle.next'));
        fill(this.#actions, [helped ? button(t('puzzle.again'), again) : share, next]);
        next.focus({ preventScroll: true });
      },
      failed: () => this.say(t('practice.failed'), 'missed'),
    };
    const solution = line.map(({ move }) => move);
    const exercise = new Exercise({ game, position, line: solution }, this.#holder, teacher, signal);

    const again = () => {
      this.element.focus({ preventScroll: true });
      this.begin(puzzle);
    };
    const show = () => {
      const next = line[exercise.played.length];
      if (next?.by !== 'south' || !exercise.board) return;
      helped = true;
      exercise.point();
      this.say(t('puzzle.shown', { pit: pitName(exercise.board, next.start), why: reasonText(game, next.reason) }));
    };
    const share = button(t('puzzle.share'), () =>
      openSheet(t('puzzle.share.title'), () => [shareLink(puzzlePath(puzzle))]),
    );
    fill(this.#actions, [share, button(t('practice.show'), show)]);
  }
}
