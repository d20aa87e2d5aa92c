// One game on a tablet. It is built from the table page's board and bars, without the parts that lead anywhere else.
import { keepTicking, realTime } from '../app/device.js';
import { button, closeSheet, el, redraw, setText } from '../app/dom.js';
import { explain, toast } from '../app/notices.js';
import { joinWithDots, t } from '../app/text.js';
import { gameOfText, sideAt } from '../event/match.js';
import { announceRulings } from '../event/rulings.js';
import { tableName } from '../event/words.js';
import { ask } from '../net/session.js';
import { attach as attachAdvancedBoard } from '../table/advanced-board/index.js';
import { narrate } from '../table/narrator.js';
import { playerBars } from '../table/player-bars.js';
import { TableBoard } from '../table/table-board.js';
import { TableView } from '../table/view.js';
import { gameName } from '../table/words.js';
import { resultCard } from './result-card.js';
import { openHistory, openMenu, openRules } from './sheets.js';

/** @import { EventTable, Table } from '../types.js' */

const TICK_MS = 100;

export class TabletGame {
  /** @type {HTMLElement | null} It is built when the game is first seen in play. */
  element = null;
  /** Whether the players have finished with the result. */
  dismissed = false;
  /** @type {Table | null} */
  #before = null;
  /** When the result was first shown, by `realTime.now()`. */
  #overAt = Infinity;
  #joining = false;
  #open = new AbortController();
  #changed;

  /**
   * @param {string} code
   * @param {import('../watch/live-view.js').LiveView} evening
   * @param {() => void} changed
   */
  constructor(code, evening, changed) {
    this.code = code;
    this.evening = evening;
    this.#changed = changed;
    const { signal } = this.#open;
    this.view = new TableView({ code, watchOnly: false, pass: null }, signal);
    this.view.live.changed.listen(() => this.#update(), signal);
    this.view.live.refused.listen((refusal) => toast(explain(refusal)), signal);
  }

  get begun() {
    return this.element !== null;
  }

  get overForMs() {
    return Math.max(0, realTime.now() - this.#overAt);
  }

  /**
   * Takes both seats, which starts the game. Gives whether that worked.
   * @param {string} table This game's code, or that of the meeting's next.
   */
  async join(table) {
    return Boolean(await ask('join', { table }));
  }

  dismiss() {
    this.dismissed = true;
    this.#changed();
  }

  close() {
    this.#open.abort();
  }

  #update() {
    const { view } = this;
    const { table } = view.live;
    const before = this.#before;
    if (!table || (!this.element && table.status !== 'playing')) return;
    if (!this.element && table.you !== 'both') return void this.#takeOver();
    this.#before = table;
    this.element ??= this.#build();
    if (before && table !== before) {
      // Whatever the players were looking at or being asked belongs to an earlier position.
      if (table.ply !== before.ply || table.takebacks !== before.takebacks || table.status !== before.status) {
        view.reviewing = null;
        closeSheet();
      }
      narrate(before, table);
    }
    view.changed.emit();
    this.#changed();
  }

  /** A tablet that replaces another in the middle of a game does not hold its seats yet. */
  async #takeOver() {
    if (this.#joining || !this.view.live.current) return;
    this.#joining = true;
    await this.join(this.code);
    this.#joining = false;
  }

  #build() {
    const { view } = this;
    const about = /** @type {EventTable} */ (view.table.event);
    // The seats alternate from game to game. The board turns with them, so that each player keeps their side.
    view.flipped = view.near !== sideAt('south', about.game);
    attachAdvancedBoard(view);
    announceRulings(view);
    const board = new TableBoard(view);
    const [bars, card] = [playerBars(view, board), resultCard(this)];
    const terms = joinWithDots([gameName(view.table.game), gameOfText(about.game, about.games)]);
    const head = el('div', 'table-head', el('h1', {}, tableName(about.number)), el('p', 'quiet', terms));
    const [notice, tabs] = [el('p', { class: 'tablet-paused', role: 'status' }), el('nav', 'tabs')];
    const parts = [head, bars.far, board.element, bars.near, notice, card.element, tabs];
    const element = el('div', 'table-page tablet-game', ...parts);
    const advanced = view.advancedBoard?.extendPage(element, view, board);

    view.changed.listen(() => {
      const { paused, clock } = view.table;
      // The board is drawn first, because it sets `view.animating`, which the other parts read.
      for (const part of [board, bars, card, advanced]) part?.draw();
      board.cover(Boolean(paused) || !card.element.hidden);
      if (!card.element.hidden) this.#overAt = Math.min(this.#overAt, realTime.now());
      const unsaved = view.live.problem || clock?.paused;
      setText(notice, paused ? t('ruling.isPaused') : unsaved ? t('prompt.paused') : '');
      head.classList.toggle('covered', Boolean(paused || unsaved));
      redraw(tabs, [view.reviewing === null, view.table.status], () => this.#tabs());
    }, view.until);
    keepTicking(bars.tick, view.until, TICK_MS);
    return element;
  }

  #tabs() {
    const { view } = this;
    return [
      button(t('panel.rules'), () => openRules(view.table.game), 'tab'),
      button(t('panel.history'), () => openHistory(view), 'tab'),
      view.reviewing !== null
        ? button(t('history.live'), () => view.review(null), 'tab main')
        : view.table.status === 'playing' && button(t('panel.menu'), () => openMenu(view), 'tab'),
    ];
  }
}
