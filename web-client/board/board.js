// The carved board and its stones. It draws what it is given and knows no rules.
import { el, setText } from '../app/dom.js';
import { t } from '../app/text.js';
import { layOut, scatter } from './layout.js';
import { atRest, holesAfter } from './stones.js';

/** @import { Geometry, Seat } from '../types.js' */

/** @type {(element: HTMLElement, lengths: Record<string, number>) => void} */
function setLengths(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(name, `${length}px`);
}

export class Board {
  /** @type {number | undefined} Set for a board that is seen from afar. */
  largestPitch;
  /** Whether a finger could easily hit the wrong pit. */
  cramped = false;
  /** @type {HTMLElement[]} */
  stones = [];
  /** @type {string[]} */
  #transforms = [];
  #frame = atRest([]);
  /** @type {import('./layout.js').Layout | null} */
  #layout = null;
  /** @type {import('./layout.js').Spots[]} */
  #spots = [];
  /** @type {Seat} */
  #near = 'south';
  #labels = el(
    'div',
    { class: 'own-labels', 'aria-hidden': 'true' },
    el('span', 'own-pits', t('board.yourPits')),
    el('span', 'own-store', t('hole.score.you')),
  );

  /**
   * @param {Geometry} geometry
   * @param {AbortSignal} until
   * @param {'button' | 'div'} pitTag
   */
  constructor(geometry, until, pitTag) {
    this.geometry = geometry;
    /** The pits, then the two stores. */
    this.holes = [...geometry.pits, null, null].map((pit) => {
      const count = el('span', 'count');
      const bowl = el('span', 'bowl');
      /** @type {HTMLElement} */
      const element = pit
        ? el(pitTag, { class: 'hole pit', 'data-pit': pit.name }, bowl, count, el('span', 'letter', pit.name))
        : el('div', 'hole store', bowl, count);
      return { element, bowl, count };
    });
    this.wood = el('div', 'board', ...this.holes.map(({ element }) => element));
    /** The space that the board fits itself into. */
    this.element = el('div', 'board-space', this.wood);
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(this.element);
    until.addEventListener('abort', () => observer.disconnect());
  }

  /** @param {Seat} near */
  face(near) {
    if (near === this.#near) return;
    this.#near = near;
    this.#fit();
  }

  /** @param {boolean} shown Whether to say that the near pits and store are the reader's. */
  labelSide(shown) {
    if (!shown) this.#labels.remove();
    else if (!this.#labels.parentNode) this.wood.append(this.#labels);
  }

  /**
   * @param {import('./stones.js').Frame} frame
   * @param {number} ms How long the stones take to get there.
   */
  draw(frame, ms) {
    this.#frame = frame;
    frame.holes.forEach((stones, hole) => setText(this.holes[hole].count, String(stones.length)));
    this.mark('taken', ['capture', 'collect', 'seize', 'sweep'].includes(frame.kind) ? frame.at : []);
    const layout = this.#layout;
    if (!layout) return;

    /** @type {(stone: number, hole: number, index: number, held: boolean) => void} */
    const put = (stone, hole, index, held) => {
      const { bed } = layout.places[hole];
      const spot = this.#spots[held ? 0 : hole](index, (held ? frame.hand : frame.holes[hole]).length);
      const [x, y] = [bed.x + spot.x, bed.y + spot.y - (held ? layout.stone * 0.8 : 0)];
      const element = (this.stones[stone] ??= this.#makeStone(stone));
      const transform = `translate(${x}px, ${y}px) scale(${held ? 1.25 : 1})`;
      if (ms && transform === this.#transforms[stone]) return;
      element.classList.toggle('held', held);
      element.style.transitionDuration = `${ms}ms`;
      element.style.transform = this.#transforms[stone] = transform;
      element.style.zIndex = String(index + (held ? 200 : 1));
    };
    frame.holes.forEach((stones, hole) => stones.forEach((stone, index) => put(stone, hole, index, false)));
    frame.hand.forEach((stone, index) => put(stone, frame.at[0], index, true));
  }

  /**
   * Gives a class to these holes and takes it from the others.
   * @param {string} name
   * @param {(number | undefined)[]} marked
   */
  mark(name, marked) {
    this.holes.forEach(({ element }, hole) => element.classList.toggle(name, marked.includes(hole)));
  }

  /** @param {[width: number, height: number, near: Seat]} space */
  layOut(...space) {
    return layOut(this.geometry, ...space, this.largestPitch);
  }

  /** @type {(place: import('./layout.js').Place, stone: number, hole: number) => import('./layout.js').Spots} */
  spotsIn({ bed }, stone, hole) {
    return scatter(bed, stone, hole);
  }

  /** @param {number} stone */
  #makeStone(stone) {
    return this.wood.appendChild(el('span', `stone colour-${(stone * 3) % 5} shape-${stone % 3}`));
  }

  #fit() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth || !clientHeight) return;
    const layout = (this.#layout = this.layOut(clientWidth, clientHeight, this.#near));
    const { width, height, pitch, stone, places } = layout;
    this.#spots = places.map((place, hole) => this.spotsIn(place, stone, hole));
    this.wood.classList.toggle('upright', layout.upright);
    setLengths(this.wood, { width, height, '--pitch': pitch, '--stone': stone });
    places.forEach(({ cell: { x, y, width, height }, bowl, side }, index) => {
      const hole = this.holes[index];
      hole.element.dataset.side = side;
      setLengths(hole.element, { left: x - width / 2, top: y - height / 2, width, height });
      setLengths(hole.bowl, { width: bowl.width, height: bowl.height });
    });
    this.draw(this.#frame, 0);
  }
}

/**
 * A small board that illustrates something and takes no moves.
 * @param {import('../types.js').Position} start On two rows, in sowing order.
 * @param {AbortSignal} until
 */
export function picture(start, until) {
  const columns = start.pits.length / 2;
  /** @type {import('../types.js').Pit[]} */
  const pits = start.pits.map((_, pit) =>
    pit < columns
      ? { name: '', owner: 'south', row: 1, column: pit }
      : { name: '', owner: 'north', row: 0, column: 2 * columns - 1 - pit },
  );
  const board = new Board(
    { rows: 2, columns, pits, stores: 'score', majority: null, choices: false, may_stop: false },
    until,
    'div',
  );
  board.draw(atRest(holesAfter({ start, history: [] }, 0)), 0);
  return { board, element: el('div', { class: 'picture', 'aria-hidden': 'true' }, board.element) };
}
