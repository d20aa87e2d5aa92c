// Adds to the table page what a game with a bot or a teaching game needs: the bot's level, its "thinking" status,
// hints, and offers of other levels afterwards.
import { setSaved } from '../app/device.js';
import { button, el } from '../app/dom.js';
import { toast } from '../app/notices.js';
import { t } from '../app/text.js';
import { botLevel, givesHints } from '../table/words.js';
import { levelName, LEVELS, playBot } from './bots.js';
import { Hint } from './hint.js';

/**
 * @import { TableView } from '../table/view.js'
 * @import { Seat } from '../types.js'
 */

/** @param {TableView} view */
export const attach = (view) => (view.coach = new Coach(view));

export class Coach {
  #view;

  /** @param {TableView} view */
  constructor(view) {
    this.#view = view;
    this.hint = new Hint(view);
    if (this.#teaching) toast(t('teaching.begun'));
  }

  /** Gives the status line and its CSS class on a bot's turn, and otherwise null. */
  status() {
    const { status, seats, position } = this.#view.table;
    const thinking = status === 'playing' && position.turn && seats[position.turn]?.level;
    return thinking ? [t('bots.thinking'), 'thinking'] : null;
  }

  /**
   * Gives the remark to show under a player's name.
   * @param {Seat} seat
   */
  remarkOn(seat) {
    const level = this.#view.table.seats[seat]?.level;
    if (level) return t('level.remark', { level, name: levelName(level) });
    return this.#teaching && seat !== this.#view.near && t('teaching.remark');
  }

  /** Builds the result card's buttons for the same game again, one level down or up. */
  otherLevels() {
    const { table, until } = this.#view;
    const { game, you, listed, show_landings } = table;
    const present = botLevel(table);
    if (!present || !you || you === 'both') return null;
    const clock = table.clock && {
      initial_ms: table.clock.initial_ms,
      increment_ms: table.clock.increment_ms,
      days: table.clock.days,
    };
    /** @type {(level: number, key: 'bots.easier' | 'bots.harder') => HTMLElement | false} */
    const offer = (level, key) => {
      const play = () => {
        setSaved('level', level);
        return playBot({ game, level, seat: you, clock, listed, show_landings }, until);
      };
      return LEVELS.includes(level) && button(t(key, { name: levelName(level) }), play, 'text-button');
    };
    return el('div', 'asides', offer(present - 1, 'bots.easier'), offer(present + 1, 'bots.harder'));
  }

  get #teaching() {
    return givesHints(this.#view.table) && !botLevel(this.#view.table);
  }
}
