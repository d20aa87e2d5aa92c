// A list for the wall. Nobody scrolls a projector, so it shows what fits and turns its own pages.
import { el, redraw } from '../app/dom.js';
import { joinWithDots, t } from '../app/text.js';

export const PAGE_MS = 7000;

// Whether the wall fills a large screen. wall.css has the same query. A phone scrolls, so it gets the whole list.
export const projected = matchMedia('(min-width: 800px) and (min-height: 480px) and (orientation: landscape)');

/** @template Item */
export class PagedList {
  #heading = el('h2');
  #list = el('ol');
  #page = 0;
  #turnedAt = 0;
  /** @type {string | null} */
  #pagedTitle = null;
  #options;

  /**
   * @param {object} options
   * @param {string} options.style
   * @param {number} options.rowEm The height of a row, in the list's own type size.
   * @param {number} options.columnEm The least width of a column.
   * @param {(item: Item) => HTMLElement} options.row
   * @param {(first: Item, last: Item) => string} [options.span] What a page holds, such as "A – F".
   */
  constructor(options) {
    this.#options = options;
    this.element = el('section', `wall-list ${options.style}`, this.#heading, this.#list);
  }

  /** @type {(title: string, items: Item[]) => void} */
  draw = (title, items) => {
    const { row, span } = this.#options;
    const { rows, columns } = this.#capacity(items.length);
    const pages = Math.max(1, Math.ceil(items.length / (rows * columns)));
    const now = performance.now();
    // Go back to the first page when the list first needs pages or its title changes, as for the final standings.
    const restart = title !== this.#pagedTitle;
    this.#pagedTitle = pages > 1 ? title : null;
    if (restart || now - this.#turnedAt > PAGE_MS) {
      this.#page = restart ? 0 : this.#page + 1;
      this.#turnedAt = now;
    }
    this.#page %= pages;
    const shown = items.slice(this.#page * rows * columns, (this.#page + 1) * rows * columns);
    const where = pages > 1 && [
      span?.(shown[0], shown[shown.length - 1]),
      t('wall.page', { page: this.#page + 1, pages }),
    ];
    redraw(this.#heading, [title, where], () => [title, where && el('small', {}, joinWithDots(where))]);
    const used = pages > 1 ? columns : Math.max(1, Math.ceil(items.length / rows));
    this.#list.style.setProperty('--columns', String(used));
    this.#list.style.setProperty('--rows', String(pages > 1 ? rows : Math.max(1, Math.ceil(items.length / used))));
    this.#list.style.setProperty('--row', `${this.#options.rowEm}em`);
    redraw(this.#list, shown, () => shown.map(row));
  };

  /** @param {number} count */
  #capacity(count) {
    if (!projected.matches) return { rows: Math.max(1, count), columns: 1 };
    const em = parseFloat(getComputedStyle(this.#list).fontSize) || 16;
    return {
      rows: Math.max(1, Math.floor(this.#list.clientHeight / em / this.#options.rowEm)),
      columns: Math.max(1, Math.floor(this.#list.clientWidth / em / this.#options.columnEm)),
    };
  }
}
