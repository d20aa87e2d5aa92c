// The board at a live table. It animates moves, marks the last one, and turns the player's taps into moves.
import { getSaved, realTime } from '../app/device.js';
import { el, redraw } from '../app/dom.js';
import { explain, toast } from '../app/notices.js';
import { t } from '../app/text.js';
import { Board } from '../board/board.js';
import { Playback } from '../board/playback.js';
import { click, pace } from '../board/sound-and-motion.js';
import { atRest, framesOf, holesAfter, holesChangedBy, originOf } from '../board/stones.js';
import { listenToPit } from './pit-input.js';
import { effectsOf, holdsSeat, holeName, mayMoveFirst, pieces, SEATS } from './words.js';

/** @import { Move, Step } from '../types.js' */

export class TableBoard {
  /** @type {number | null} */
  #pointed = null;
  /** @type {number | null} The pit that has been tapped once, when a move needs a second tap to confirm it. */
  #selected = null;
  /** @type {Element | undefined} The toast that says why they cannot move yet. */
  #cannotMoveToast;
  #callouts = el('div', { class: 'callouts', 'aria-hidden': 'true' });
  #tags = SEATS.map(() => el('span', 'tags'));
  /** @type {import('./advanced-board/move-chooser.js').MoveChooser | undefined} */
  chooser;
  #view;
  #board;
  #playback;

  /** @param {import('./view.js').TableView} view */
  constructor(view) {
    this.#view = view;
    const { pits } = view.table.board;
    const board = (this.#board =
      view.advancedBoard?.makeBoard(view.table, view.until, 'button') ??
      new Board(view.table.board, view.until, 'button'));
    this.element = el('div', { class: 'stage', role: 'group', 'aria-label': t('board') });
    this.element.append(board.element, this.#callouts);
    board.holes.forEach(({ element }, hole) => {
      if (hole < pits.length) {
        listenToPit(element, { point: (pointed) => this.#point(hole, pointed), choose: () => this.#choose(hole) });
      } else {
        element.setAttribute('role', 'img');
        element.append(this.#tags[hole - pits.length]);
      }
    });
    this.#playback = new Playback({
      time: realTime,
      pace: () => (view.reviewing === null ? pace() : 0),
      show: (frame, ms, move) => {
        board.draw(frame, ms);
        const { kind, at, hand } = frame;
        if (['drop', 'place', 'gather'].includes(kind)) setTimeout(click, ms * 0.8, at[0] >= pits.length);
        else if (kind !== 'seize') this.#showCallout(move, kind);
        else this.#showCallout({ ...move, steps: [{ kind: 'capture', from: at[0], count: hand.length }] }, 'capture');
      },
      finished: (move) => {
        this.#showCallout(move, 'again');
        view.changed.emit();
      },
    });
    view.until.addEventListener('abort', () => this.#playback.skip());
    this.element.onclick = ({ target }) => {
      if (!view.animating || /** @type {Element} */ (target).closest('.pit')) return;
      this.#playback.skip();
      view.changed.emit();
    };
    if (view.advancedBoard) this.chooser = new view.advancedBoard.MoveChooser(view, board, this.#playback);
  }

  draw() {
    const [view, board, playback] = [this.#view, this.#board, this.#playback];
    const { table, reviewing } = view;
    const { pits } = table.board;
    board.face(view.near);
    board.labelSide(table.you === view.near && !getSaved('finishedGame'));
    playback.follow(table);
    const choosing = this.chooser?.follow();
    view.animating = playback.playing !== null;

    const ply = reviewing ?? playback.ply;
    const settled = holesAfter(table, ply);
    const lifted = choosing ? -1 : pits.findIndex(({ name }) => name === view.live.pending?.move);
    const begun = lifted < 0 ? playback.ahead : [{ kind: 'lift', from: lifted, count: settled[lifted].length }];
    const frame = (reviewing === null && framesOf(settled, /** @type {Step[]} */ (begun)).pop()) || atRest(settled);
    const { holes } = frame;
    if (!view.animating) board.draw(frame, 160 * pace());
    view.advancedBoard?.showMarks(board, table, ply);
    this.#markMove(choosing ? undefined : (playback.playing ?? table.history[Math.min(ply, table.ply) - 1]));

    const waiting = view.animating || view.live.pending || choosing;
    const playable = pits.flatMap((_, pit) => (waiting || this.#refusalFor(pit) ? [] : pit));
    if (!playable.includes(this.#selected ?? -1)) this.#selected = null;
    if (playable.length) this.#cannotMoveToast?.remove();
    board.mark('playable', playable);
    for (const mark of ['selected', 'repeats']) board.mark(mark, [this.#selected ?? -1]);
    board.holes.forEach(({ element }, hole) => {
      const values = { hole: holeName(table, hole), pieces: pieces(table.game, holes[hole].length) };
      const landing = playable.includes(hole) ? table.landings[pits[hole].name] : undefined;
      let label = t('hole.label', values);
      if (landing !== undefined) label = t('hole.landing', { label, landing: holeName(table, landing) });
      element.setAttribute('aria-label', label);
      if (hole >= pits.length) return;
      element.tabIndex = holdsSeat(table, pits[hole].owner) ? 0 : -1;
      element.setAttribute('aria-disabled', String(!playable.includes(hole)));
    });
    this.chooser?.draw();
    view.coach?.hint.mark(board);
    this.#markLanding();
  }

  /**
   * The count as it is drawn, which trails the position while a move plays out.
   * @param {import('../types.js').Seat} seat
   */
  shownInStore(seat) {
    return this.#board.holes[this.#view.table.board.pits.length + SEATS.indexOf(seat)].count.textContent ?? '';
  }

  /** @param {boolean} covered Whether a card lies over the pits. */
  cover(covered) {
    for (const pit of this.element.querySelectorAll('button')) pit.disabled = covered;
  }

  /** @param {Move | undefined} move */
  #markMove(move) {
    const { table, animating } = this.#view;
    this.#board.mark('origin', [move && originOf(move)]);
    this.#board.mark('changed', move && !animating ? holesChangedBy(move) : []);
    const effects = move && !animating ? effectsOf(table, move) : [];
    this.#tags.forEach((tags, index) => {
      const own = effects.filter(({ seat }) => seat === SEATS[index]);
      redraw(tags, own, () => own.map(({ kind, short }) => el('span', `tag ${kind}`, short)));
    });
  }

  #markLanding() {
    const { board, landings } = this.#view.table;
    const pit = this.#selected ?? this.#pointed;
    const playable = pit !== null && this.#board.holes[pit].element.classList.contains('playable');
    this.#board.mark('landing', [playable ? landings[board.pits[pit].name] : this.chooser?.landingFrom(pit)]);
  }

  /** @type {(move: Move, kind: string) => void} */
  #showCallout = (move, kind) => {
    const effect = effectsOf(this.#view.table, move).find((each) => each.kind === kind);
    if (!effect) return;
    const callout = el('p', `callout ${kind} ${effect.seat === this.#view.near ? 'ours' : 'theirs'}`, effect.short);
    callout.onanimationend = () => callout.remove();
    this.#callouts.replaceChildren(callout);
  };

  /** @type {(pit: number, pointed: boolean) => void} */
  #point = (pit, pointed) => {
    if (pointed || this.#pointed === pit) this.#pointed = pointed ? pit : null;
    this.#markLanding();
  };

  /**
   * Gives the error that the server would give for sowing this pit, or null. The reason is '' if only the server can
   * tell which rule forbids it.
   * @param {number} pit
   */
  #refusalFor(pit) {
    const { table, reviewing } = this.#view;
    const { name, owner } = table.board.pits[pit];
    if (reviewing !== null) return { code: 'reviewing' };
    if (table.status !== 'playing' && !mayMoveFirst(table))
      return { code: table.status === 'over' ? 'game_over' : 'not_started' };
    if (!table.you) return { code: 'not_seated' };
    if (!holdsSeat(table, table.position.turn)) return { code: 'not_your_turn' };
    if (table.starts?.includes(pit) ?? table.legal.includes(name)) return null;
    const reason = owner !== table.position.turn ? 'not_your_pit' : table.position.pits[pit] ? '' : 'empty_pit';
    return { code: 'illegal_move', reason };
  }

  /** @param {number} pit */
  #choose(pit) {
    const view = this.#view;
    if (view.live.pending) return;
    const refusal = this.#refusalFor(pit);
    if (view.animating) {
      // The player has not seen the position yet, so this tap only skips the animation.
      this.#playback.skip();
    } else if (this.chooser?.tap(pit, refusal)) {
      this.#selected = null;
    } else if (refusal) {
      this.#selected = null;
      const shownToast = toast(explain(refusal));
      if (refusal.code !== 'illegal_move') this.#cannotMoveToast = shownToast;
    } else if ((getSaved('confirm') || this.#board.cramped) && this.#selected !== pit) {
      this.#selected = pit;
      toast(t('move.confirm'));
    } else {
      view.live.sow(view.table.board.pits[pit].name);
    }
    view.changed.emit();
  }
}
