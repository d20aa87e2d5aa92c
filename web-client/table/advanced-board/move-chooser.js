// Handles the taps that need a `preview` from the server: building a move that has choices, and explaining why a pit
// may not be played.
import { getSaved } from '../../app/device.js';
import { el, redraw, sheetIsOpen } from '../../app/dom.js';
import { announce, explain, toast } from '../../app/notices.js';
import { t, tryText } from '../../app/text.js';
import { withMarks } from '../../board/any-board.js';
import { isOffline } from '../../net/connection.js';
import { connection } from '../../net/session.js';
import { holdsSeat, holeName, mayMoveFirst, nameOf, otherSeat } from '../words.js';
import { labelFor, signFor } from './choice-signs.js';
import { choiceAt, isTaking, MoveDraft } from './move-draft.js';

/**
 * @import { Refusal, Step } from '../../types.js'
 * @typedef {{text: string, hint?: string, confirm?: string}} Question `confirm` labels the button that plays the move.
 */

const ARROW_KEYS = new Map(Object.entries({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }));

export class MoveChooser {
  /** @type {MoveDraft | null} */
  #draft = null;
  /** The turn that the draft belongs to. */
  #turn = '';
  /** Whether the whole move waits for one more tap. */
  #needsConfirming = false;
  /** Whether the first pit may have been tapped by mistake. If so, that tap alone must not play a move. */
  #mayBeSlip = false;
  #sent = false;
  /** @type {Set<string>} The moves whose previews have been requested and not yet answered. */
  #requested = new Set();
  /** @type {Step[] | undefined} */
  #shownSteps;
  #announced = '';
  #byPointer = false;
  #signs;
  #view;
  #board;
  #playback;

  /**
   * @param {import('../view.js').TableView} view
   * @param {import('../../board/board.js').Board} board
   * @param {import('../../board/playback.js').Playback} playback
   */
  constructor(view, board, playback) {
    this.#view = view;
    this.#board = board;
    this.#playback = playback;
    this.#signs = board.geometry.pits.map((_, pit) => board.holes[pit].element.appendChild(el('span', 'signpost')));
    // A click from a key or a screen reader has no `detail`.
    board.wood.addEventListener('click', ({ detail }) => (this.#byPointer = detail > 0), true);
    // Listen in the capture phase, ahead of the keys that step through the history.
    addEventListener('keydown', this.#onKey, { capture: true, signal: view.until });
  }

  /** @returns {Question | null} What is being asked just now. */
  get question() {
    if (!this.#draft || this.#sent || this.#playback.playing) return null;
    const { asked, answers, whole } = this.#draft.state;
    if (asked && isTaking(asked)) {
      const count = asked.left - answers.length;
      if (count) return { text: t('choice.take', { count }), hint: t('choice.takeHow') };
      if (this.#needsConfirming)
        return { text: t('choice.confirmTakes', { count: asked.left }), confirm: t('choice.takeThem') };
    }
    if (whole) return { text: t('choice.confirm'), confirm: t('choice.play') };
    return asked && !answers.length ? { text: t(`choice.${asked.choices[0].kind}`) } : null;
  }

  /** Whether the move being animated is a relay of more than two laps. */
  get relaying() {
    return (this.#playback.playing?.steps ?? []).filter(({ kind }) => kind === 'drop').length > 2;
  }

  /** Brings the draft up to date with the table, and says whether there still is one. */
  follow() {
    const { table, live, reviewing } = this.#view;
    const ours =
      (table.status === 'playing' || mayMoveFirst(table)) &&
      holdsSeat(table, table.position.turn) &&
      reviewing === null;
    if (!ours || this.#turn !== this.#turnNow || (this.#sent && !live.pending)) this.#draft = null;
    const { asked, wanted } = this.#draft?.state ?? {};
    if (wanted && live.current) this.#request(wanted);
    if (asked?.steps !== this.#shownSteps) {
      this.#shownSteps = asked?.steps;
      const steps = asked?.steps ?? [];
      // If the whole move has arrived, playback has already taken over the steps that were previewed.
      if (steps.length || this.#playback.ahead.length)
        this.#playback.lead({ move: '', by: table.position.turn ?? 'south', steps, again: false });
    }
    return this.#draft !== null;
  }

  /** Adds the choices' marks and labels to the board. Call it after the pits have been drawn. */
  draw() {
    const [board, draft, question] = [this.#board, this.#draft, this.question];
    const { asked = null, answers = [], whole } = draft?.state ?? {};
    const offered = draft && asked && !this.#sent && !this.#playback.playing ? asked : null;
    const taking = Boolean(asked && isTaking(asked));
    const again = question && whole && !taking ? (answers[0] ?? draft?.start) : undefined;
    if (draft) board.mark('selected', asked?.steps.length ? [again] : [draft.start, again]);
    if (draft) board.mark('repeats', [again]);
    if (draft) board.mark('origin', asked?.steps.length ? [draft.start] : []);
    board.mark('offered', offered?.choices.map(({ pit }) => pit) ?? []);
    board.wood.classList.toggle('taking', taking);
    board.mark('picked', taking ? answers : []);
    const playable = board.holes.some(({ element }) => element.classList.contains('playable'));

    this.#signs.forEach((signpost, pit) => {
      const { element } = board.holes[pit];
      const choice = choiceAt(offered, pit);
      redraw(signpost, [choice?.kind, choice && draft?.start], () => [
        choice && draft && offered && signFor(board.geometry, draft.start, choice, offered.choices),
      ]);
      let label = withMarks(element, element.getAttribute('aria-label') ?? '');
      if (choice && draft) {
        const picked = taking && answers.includes(pit);
        label = picked ? t('choice.label.taken', { label }) : labelFor(board.geometry, draft.start, choice, label);
        const landing = taking ? null : choice.landing;
        if (landing !== null) label = t('hole.landing', { label, landing: holeName(this.#view.table, landing) });
      }
      if (pit === again) label = t('choice.label.again', { label });
      else if (question && !choice && pit === draft?.start) label = t('choice.label.start', { label });
      element.setAttribute('aria-label', label);
      const open = Boolean(choice || (question && pit === draft?.start));
      if (open) element.setAttribute('aria-disabled', 'false');
      // Only usable pits take the focus. The Tab key would otherwise have dozens to get through.
      if (draft || (playable && board.geometry.rows > 2))
        element.tabIndex = open || element.classList.contains('playable') ? 0 : -1;
    });
    this.#announceQuestion(question);
  }

  /** @param {number | null} pointed */
  landingFrom(pointed) {
    if (!this.#draft || !this.question) return undefined;
    const { asked, whole, landing } = this.#draft.state;
    if (asked && isTaking(asked)) return undefined;
    return (whole ? (landing ?? this.#view.table.landings[whole]) : choiceAt(asked, pointed)?.landing) ?? undefined;
  }

  /**
   * Gives whether the tap has been handled here.
   * @param {number} pit
   * @param {{code: string, reason?: string} | null} refusal Why a move cannot start at this pit.
   */
  tap(pit, refusal) {
    if (this.#draft) this.#answer(this.#draft, pit, !refusal);
    else if (refusal?.reason === '') this.#explainIllegalStart(pit);
    else if (!refusal && this.#board.geometry.choices) this.#begin(pit, false);
    else return false;
    return true;
  }

  /** Plays the move, as soon as the server has said what it is. */
  confirm() {
    this.#needsConfirming = this.#mayBeSlip = false;
    this.#sendIfWhole();
    this.#view.changed.emit();
  }

  cancel() {
    if (!this.#draft || this.#sent) return;
    const { element } = this.#board.holes[this.#draft.start];
    this.#draft = null;
    announce(t('choice.cancelled'));
    if (!this.#byPointer) element.focus();
    this.#view.changed.emit();
  }

  get #turnNow() {
    return `${this.#view.table.ply} ${this.#view.table.takebacks}`;
  }

  /** @type {(pit: number, mayBeSlip: boolean) => void} */
  #begin = (pit, mayBeSlip) => {
    this.#draft = new MoveDraft(pit, this.#board.geometry.pits[pit].name);
    this.#turn = this.#turnNow;
    this.#mayBeSlip = mayBeSlip;
    this.#needsConfirming = getSaved('confirm') || this.#board.cramped;
    this.#sent = false;
    this.#requested = new Set();
  };

  /** @type {(draft: MoveDraft, pit: number, mayStart: boolean) => void} */
  #answer = (draft, pit, mayStart) => {
    const { asked, answers, whole, wanted } = draft.state;
    const taking = asked && isTaking(asked);
    // Ignore the tap while the question that it would answer is still on its way from the server.
    if (wanted && !taking) return;
    if (whole && !taking && pit === (answers[0] ?? draft.start)) return this.confirm();
    if (choiceAt(asked, pit)) {
      draft.pick(pit);
      this.#mayBeSlip = false;
      this.#sendIfWhole();
    } else if (pit === draft.start) {
      this.cancel();
    } else if (mayStart && !asked?.steps.length) {
      this.#begin(pit, true);
    } else {
      toast(t(taking ? 'error.illegal_move.bad_take' : 'choice.elsewhere'));
    }
  };

  #sendIfWhole() {
    const whole = this.#draft?.state.whole;
    if (!whole || this.#sent || this.#needsConfirming || this.#mayBeSlip) return;
    this.#sent = true;
    this.#view.live.sow(whole);
  }

  /** @param {string} move */
  async #request(move) {
    const [draft, requested] = [this.#draft, this.#requested];
    if (requested.has(move)) return;
    requested.add(move);
    const answer = await this.#preview(move);
    // After a lost connection, `follow` asks again.
    requested.delete(move);
    if (!draft || draft !== this.#draft || isOffline(answer)) return;
    if (answer.type === 'error') this.#showRefusal(answer);
    if (answer.type === 'error' || `${answer.ply} ${answer.takebacks}` !== this.#turn) this.#draft = null;
    else draft.previews.set(move, answer);
    this.#sendIfWhole();
    this.#view.changed.emit();
  }

  /** @param {number} pit */
  async #explainIllegalStart(pit) {
    const answer = await this.#preview(this.#board.geometry.pits[pit].name);
    if (answer.type === 'error') this.#showRefusal(answer);
  }

  /** @param {string} move */
  #preview(move) {
    return connection.request('preview', { table: this.#view.table.table, move });
  }

  /** @param {Refusal} error */
  #showRefusal({ code, reason }) {
    const { table } = this.#view;
    const name = nameOf(table, otherSeat(table.position.turn ?? 'south'));
    toast(tryText(`error.${code}.${reason}`, { name }) || explain({ code }));
  }

  /** @param {Question | null} question */
  #announceQuestion(question) {
    const text = question?.text ?? '';
    if (text === this.#announced) return;
    this.#announced = text;
    if (!text) return;
    announce(text);
    if (this.#byPointer || question?.confirm || document.activeElement?.matches('.offered')) return;
    if (!sheetIsOpen()) this.#offeredPits[0]?.focus();
  }

  get #offeredPits() {
    return this.#board.holes.map(({ element }) => element).filter((element) => element.matches('.offered'));
  }

  /** @param {KeyboardEvent} event */
  #onKey = (event) => {
    if (!this.#draft || sheetIsOpen() || event.altKey || event.metaKey) return;
    const step = ARROW_KEYS.get(event.key);
    if (!step && event.key !== 'Escape') return;
    event.stopPropagation();
    if (!step) return this.cancel();
    const pits = this.#offeredPits;
    const index = pits.findIndex((pit) => pit === document.activeElement);
    pits[(Math.max(index, 0) + step + pits.length) % pits.length]?.focus();
  };
}
