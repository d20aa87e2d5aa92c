// Who stands better in a game, as a bar: South's share from the left, and North's from the right.
import { el, setText } from '../app/dom.js';
import { runStudy } from '../coach/study.js';
import { standingText } from '../coach/words.js';

/** @import { Analysis } from '../coach/study.js' @import { Table } from '../types.js' */

// A lead of this many stones fills three quarters of the bar. Larger ones near its end, and never reach it.
const CLEAR_LEAD = 8;

export class Balance {
  #bar = el('div', { class: 'wall-scale', 'aria-hidden': 'true' }, el('span'));
  #words = el('p');
  element = el('div', { class: 'wall-balance', hidden: true }, this.#bar, this.#words);
  #asking = new AbortController();
  #position = '';

  /** @param {Table | null} table Null puts the bar away. */
  follow(table) {
    const position = table ? `${table.status} ${table.ply} ${table.takebacks}` : '';
    if (position === this.#position) return;
    this.#position = position;
    this.#asking.abort();
    this.element.hidden = !table;
    // It keeps its room, so that the board stays where it is.
    if (table?.status !== 'playing') return void this.element.classList.remove('known');
    this.#asking = new AbortController();
    /** @param {import('../types.js').Message} answer */
    const hear = (answer) => {
      this.element.classList.toggle('known', answer.type === 'analysis');
      if (answer.type === 'analysis') this.#show(table, /** @type {Analysis & typeof answer} */ (answer));
    };
    runStudy('analyse', { table: table.table, brief: true }, hear, this.#asking.signal);
  }

  /** @type {(table: Table, analysis: Analysis) => void} */
  #show = (table, { turn, value, exact }) => {
    const lead = turn === 'south' ? value : -value;
    this.#bar.style.setProperty('--share', `${50 + (50 * lead) / (Math.abs(lead) + CLEAR_LEAD)}%`);
    setText(this.#words, standingText(table, { value: lead, exact }));
  };
}
