// Makes the board of any game, including four-row ones. A first game does not load this, nor its words and styles.
import { el, fill } from '../app/dom.js';
import { tryText } from '../app/text.js';
import words from '../catalogues/en/boards.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';
import { phrasing } from '../table/words.js';
import { Board } from './board.js';
import { withDirection } from './directions.js';
import { layOutFourRows, proportionsOf } from './four-row-layout.js';

/** @import { Geometry, Played } from '../types.js' */

addWordsAndStyles(words, 'boards');
phrasing.withDirection = withDirection;

const SMALLEST_TOUCH_TARGET = 40;
const CAPTION_WIDTH = 50;
const touchScreen = matchMedia('(any-pointer: coarse)');

class FourRowBoard extends Board {
  #rim = el('div', { class: 'rim', 'aria-hidden': 'true' });

  /** @param {ConstructorParameters<typeof Board>} given */
  constructor(...given) {
    super(...given);
    const { pits, stores } = this.geometry;
    this.wood.classList.add('four-rows');
    this.wood.prepend(el('div', 'half'), this.#rim);
    this.holes.forEach(({ element, count }, hole) => {
      element.classList.toggle('square', Boolean(pits[hole]?.square));
      if (hole < pits.length) return;
      element.hidden = stores === 'none';
      count.after(el('span', 'caption', tryText(`store.${stores}`)));
    });
  }

  /** @type {Board['draw']} */
  draw(frame, ms) {
    super.draw(frame, ms);
    this.mark(
      'heaped',
      frame.holes.map((stones, hole) => (stones.length > 9 ? hole : -1)),
    );
    this.mark(
      'bare',
      frame.holes.map((stones, hole) => (stones.length ? -1 : hole)),
    );
  }

  /** @type {Board['layOut']} */
  layOut(width, height, near) {
    // A page can set --lie to turn the board upright or wide, and --names or --counts to leave no room for them.
    const styles = getComputedStyle(this.element);
    const [lie, names, counts] = ['--lie', '--names', '--counts'].map((name) => styles.getPropertyValue(name).trim());
    const upright = lie ? lie === 'upright' : height > width;
    const options = {
      upright,
      near,
      named: names !== 'none',
      counted: counts !== 'none',
      largestPitch: this.largestPitch,
    };
    const layout = layOutFourRows(this.geometry, width, height, options);
    this.cramped = touchScreen.matches && layout.pitch < SMALLEST_TOUCH_TARGET;
    this.wood.classList.toggle('slender', !upright && layout.pitch < CAPTION_WIDTH);
    this.wood.style.setProperty('--count-room', `${layout.countRoom}px`);
    this.wood.style.setProperty('--turned', `${(upright ? 90 : 0) + (near === 'north' ? 180 : 0)}deg`);
    fill(
      this.#rim,
      layout.names.map(({ text, x, y }) => {
        const name = el('span', {}, text);
        Object.assign(name.style, { left: `${x}px`, top: `${y}px` });
        return name;
      }),
    );
    return layout;
  }
}

/** @type {(...given: ConstructorParameters<typeof Board>) => Board} */
export const makeBoard = (geometry, ...rest) => new (geometry.rows > 2 ? FourRowBoard : Board)(geometry, ...rest);

/**
 * Gives an element the proportions of this board in landscape. On two rows, the stores and the rim add 2.6 pits' width.
 * @type {(holder: HTMLElement, geometry: Geometry) => void}
 */
export function shapeFor(holder, geometry) {
  holder.style.aspectRatio = String(geometry.rows > 2 ? proportionsOf(geometry) : (geometry.columns + 2.6) / 3.8);
}

/** @type {(board: Board, game: Played, ply: number) => void} Shows the houses and blocked pits after `ply` moves. */
export function showMarks(board, { start, history }, ply) {
  const { marks = [] } = history[Math.min(ply, history.length) - 1] ?? start;
  for (const kind of ['house', 'blocked'])
    board.mark(
      kind,
      marks.map((mark) => (mark.kind === kind ? mark.pit : -1)),
    );
}
