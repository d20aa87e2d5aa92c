// The one large game of a view. When the server moves on to another, a game that has just ended stays for a moment.
import { realTime } from '../app/device.js';
import { el } from '../app/dom.js';
import { MeetingTile } from './meeting-tile.js';

/** Long enough to see a game's last move and its result. */
export const LINGER_MS = 5000;

export class FeaturedGame {
  element = el('div', 'live-featured');
  /** @type {MeetingTile | null} */
  #tile = null;
  /** @type {number | null} When the server first named something other than the game on show. */
  #outdatedAt = null;
  #connection;

  /**
   * @param {import('../net/connection.js').Connection} connection
   * @param {AbortSignal} until
   */
  constructor(connection, until) {
    this.#connection = connection;
    until.addEventListener('abort', () => this.clear());
  }

  /**
   * Gives the meeting that is on show. Call it at intervals too, so that a finished game gives way.
   * @param {import('./live-view.js').EventView} view
   */
  draw(view) {
    const [wanted] = view.meetings;
    if (this.#tile && !(wanted && this.#tile.fits(wanted))) {
      const now = realTime.now();
      this.#outdatedAt ??= now;
      const inPlayAt = Math.min(this.#tile.board?.inPlayAt ?? -Infinity, this.#outdatedAt + LINGER_MS);
      if (now - inPlayAt < LINGER_MS) return this.#tile.meeting;
      this.clear();
    }
    this.#outdatedAt = null;
    if (!wanted) return null;
    if (!this.#tile) {
      this.#tile = new MeetingTile(this.#connection, wanted);
      this.#tile.board?.subscribe();
      this.element.append(this.#tile.element);
    }
    this.#tile.draw(view, wanted);
    return wanted;
  }

  clear() {
    this.#tile?.remove();
    this.#tile = null;
  }
}
