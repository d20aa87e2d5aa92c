// What an event adds to one of its tables for someone who only watches: the host's look, and the way to the other games.
import { realTime } from '../app/device.js';
import { el, setText } from '../app/dom.js';
import { t } from '../app/text.js';
import { followLook } from '../event/look.js';
import { gameOfText, leadText } from '../event/match.js';
import { watchPath } from '../event/watch-link.js';
import { guestName, tableName } from '../event/words.js';
import { connection } from '../net/session.js';
import { resultSummary, reviewLink } from '../table/cards.js';
import { gameName } from '../table/words.js';
import { LiveView } from '../watch/live-view.js';

/** @import { Child } from '../app/dom.js' @import { EventTable } from '../types.js' */

export class WatchedTable {
  headline = '';
  /** @type {HTMLElement | null} */
  topic = null;
  menuAction = null;
  #view;
  #live;

  /** @param {import('../table/view.js').TableView} view */
  constructor(view) {
    this.#view = view;
    const { event: code, meeting, number } = this.#eventTable;
    const live = (this.#live = new LiveView(connection, code, { show: 'game', meeting }, realTime, view.until));
    const applyLook = followLook(view.until);
    live.changed.listen(() => {
      if (live.event) applyLook(live.event);
      view.changed.emit();
    }, view.until);

    const [title, game] = [el('span'), el('span', 'audience')];
    const back = el('a', { href: watchPath(code) }, tableName(number));
    this.header = el('div', 'table-head', el('h1', {}, back), el('p', 'quiet', title, game));
    view.follow(() => {
      const eventTable = this.#eventTable;
      setText(title, gameOfText(eventTable.game, eventTable.games) || eventTable.title);
      setText(game, leadText({ ...eventTable.guests, wins: eventTable.wins }) || gameName(view.table.game));
    });
  }

  /** Everything that `card` depends on, as the key for `redraw`. */
  get cardFacts() {
    const { status, result, reason, event } = this.#view.table;
    return [status, result, reason, event, this.#view.near, this.#wayOn];
  }

  /**
   * The card that lies on the board before and after play.
   * @returns {Child[]}
   */
  card = () => {
    const { table } = this.#view;
    const { south, north } = this.#eventTable.guests;
    if (table.status !== 'waiting')
      return [...resultSummary(this.#view, ''), this.#wayOn && this.#link(), reviewLink(table)];
    const heading = t('list.pair', { south: guestName(south), north: guestName(north) });
    return [el('h2', {}, heading), el('p', {}, t('atTable.notYet'))];
  };

  /** @returns {import('../table/prompt.js').Prompt | null} */
  news() {
    if (!this.#view.dismissed.has('result') || !this.#wayOn) return null;
    return { id: this.#wayOn, text: t('error.game_over'), actions: () => [this.#link()] };
  }

  get #eventTable() {
    return /** @type {EventTable} */ (this.#view.table.event);
  }

  /** The label of the link to the watching page, or '' if the host has switched that off. */
  get #wayOn() {
    const { event } = this.#live;
    return event?.available ? t(event.phase === 'ended' ? 'guest.recap' : 'guest.watch') : '';
  }

  #link = () => el('a', { class: 'button main', href: watchPath(this.#eventTable.event) }, this.#wayOn);
}
