// A list of tappable rows that is updated in place. Each row keeps its element, so it keeps its focus and its position
// while the host uses it.
import { el, setText } from '../../app/dom.js';

/**
 * @typedef {object} RowContent
 * @property {number | string} key
 * @property {string} badge
 * @property {string} title
 * @property {string} detail
 * @property {string} tone The badge's colour. It must mean nothing that `detail` does not also say.
 * @property {string} [mark] A word that sets the row apart from the others.
 * @property {string} [figure] Stands out at the end of the row, such as a score.
 * @property {string} [verb] Says what a tap does, where that is not obvious.
 * @property {() => unknown} open
 */

function makeRow() {
  const styles = ['host-badge', 'host-row-title', 'host-hint', 'host-mark', 'host-figure', 'host-verb'];
  const [badge, title, detail, mark, figure, verb] = styles.map((style) => el('span', style));
  const control = el(
    'button',
    { type: 'button', class: 'host-row' },
    badge,
    el('span', 'who', title, detail),
    mark,
    figure,
    verb,
  );
  return {
    element: el('li', {}, control),
    /** @param {RowContent} facts */
    show(facts) {
      setText(badge, facts.badge);
      setText(title, facts.title);
      setText(detail, facts.detail);
      setText(mark, facts.mark ?? '');
      setText(figure, facts.figure ?? '');
      setText(verb, facts.verb ?? '');
      if (badge.dataset.tone !== facts.tone) badge.dataset.tone = facts.tone;
      control.onclick = facts.open;
    },
  };
}

export function rowList(style = '') {
  const element = el('ul', `host-rows ${style}`);
  /** @type {Map<RowContent['key'], ReturnType<typeof makeRow>>} */
  let rows = new Map();
  return {
    element,
    /** @param {RowContent[]} items */
    show(items) {
      const previous = rows;
      rows = new Map(items.map(({ key }) => [key, previous.get(key) ?? makeRow()]));
      for (const [key, row] of previous) if (!rows.has(key)) row.element.remove();
      let next = element.firstElementChild;
      for (const facts of items) {
        const row = /** @type {ReturnType<typeof makeRow>} */ (rows.get(facts.key));
        row.show(facts);
        if (row.element === next) next = next.nextElementSibling;
        else element.insertBefore(row.element, next);
      }
    },
  };
}
