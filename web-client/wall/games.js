// Lays out the games on the wall: one large, and others small beside and below it.
import { el } from '../app/dom.js';
import { lineUp } from './line-up.js';
import { GameTile } from './game-tile.js';

/** @import { Meeting } from '../types.js' */

const ROTATE_MS = 20_000;
// A finished game stays this long, to show its last move and its result.
const LINGER_MS = 7000;
const BESIDE = 2;
const BELOW = 3;

export class Games {
  #large = el('div', 'wall-large');
  #beside = el('div', 'wall-beside');
  #below = el('div', 'wall-below');
  element = el('div', 'wall-games', this.#large, this.#beside, this.#below);

  /**
   * The games on show by meeting number, the large one first.
   * @type {Map<number, {tile: GameTile, meeting: Meeting, seenAt: number}>}
   */
  #shown = new Map();
  #rotatedAt = performance.now();
  #fourRows = false;

  /** @param {AbortSignal} until */
  constructor(until) {
    until.addEventListener('abort', () => this.#shown.forEach(({ tile }) => tile.remove()));
  }

  /**
   * Chooses and draws the games, and gives how many are on show. `space` is how much of the main area they may have.
   * @param {Meeting[]} meetings The meetings that are being played on screens.
   * @param {{featured: number | null, space: 'all' | 'some' | 'none', hideScores: boolean, evaluation: boolean}}
   *   options
   */
  draw(meetings, { featured, space, hideScores, evaluation }) {
    const now = performance.now();
    const candidates = new Map(meetings.map((meeting) => [meeting.meeting, meeting]));
    for (const [number, entry] of this.#shown) {
      const latest = candidates.get(number);
      if (latest?.table === entry.tile.code) Object.assign(entry, { meeting: latest, seenAt: now });
      else if (now - entry.seenAt < LINGER_MS) candidates.set(number, entry.meeting);
    }
    const rotate = now - this.#rotatedAt > ROTATE_MS;
    if (rotate) this.#rotatedAt = now;
    const playing = [...candidates.values()].sort((a, b) => Number(a.number) - Number(b.number));
    // Six four-row boards would be too small to follow from across a room.
    this.#fourRows ||= [...this.#shown.values()].some(({ tile }) => tile.rows > 2);
    this.element.classList.toggle('long-boards', this.#fourRows);
    const chosen = lineUp({
      shown: [...this.#shown.keys()],
      playing: playing.map(({ meeting }) => meeting),
      featured: playing.find(({ number }) => number === featured)?.meeting,
      places: { all: 1 + BESIDE + (this.#fourRows ? 0 : BELOW), some: 1 + BESIDE, none: 0 }[space],
      rotate,
    });
    this.#show(
      chosen.flatMap((number) => candidates.get(number) ?? []),
      now,
    );
    [...this.#shown.values()].forEach(({ tile, meeting }, place) => {
      tile.label(meeting, hideScores);
      tile.showEvaluation(evaluation && place === 0);
    });
    return chosen.length;
  }

  /** @type {(meetings: Meeting[], now: number) => void} */
  #show = (meetings, now) => {
    const previous = this.#shown;
    for (const [number, { tile }] of previous) {
      if (meetings.some(({ table }) => table === tile.code)) continue;
      tile.remove();
      previous.delete(number);
    }
    this.#shown = new Map(
      meetings.map((meeting) => [
        meeting.meeting,
        previous.get(meeting.meeting) ?? { tile: new GameTile(String(meeting.table)), meeting, seenAt: now },
      ]),
    );
    const tiles = [...this.#shown.values()].map(({ tile }) => tile.element);
    const groups = [tiles.slice(0, 1), tiles.slice(1, 1 + BESIDE), tiles.slice(1 + BESIDE)];
    [this.#large, this.#beside, this.#below].forEach((holder, index) => {
      // Moving an element would cut its stones' flight short, so those already in place are left alone.
      groups[index].forEach(
        (tile, place) => holder.children[place] === tile || holder.insertBefore(tile, holder.children[place] ?? null),
      );
    });
  };
}
