// A long list that changes under the host's hands. Each row keeps its element, and so its focus and its place.
import { el, setText } from '../../app/dom.js';

/**
 * @typedef {object} RowFacts
 * @property {number | string} key
 * @property {string} badge
 * @property {string} title
 * @property {string} detail
 * @property {string} tone Colours the badge, and never says more than `detail` does.
 * @property {string} [verb] What a tap leads to, where that is not plain.
 * @property {() => unknown} open
 */

function makeRow() {
  const [badge, title, detail, verb] = ['host-badge', 'host-row-title', 'host-hint', 'host-verb'].map((style) =>
    el('span', style),
  );
  const control = el('button', { type: 'button', class: 'host-row' }, badge, el('span', 'who', title, detail), verb);
  return {
    element: el('li', {}, control),
    /** @param {RowFacts} facts */
    show(facts) {
      setText(badge, facts.badge);
      setText(title, facts.title);
      setText(detail, facts.detail);
      setText(verb, facts.verb ?? '');
      if (badge.dataset.tone !== facts.tone) badge.dataset.tone = facts.tone;
      control.onclick = facts.open;
    },
  };
}

export function rowList(style = '') {
  const element = el('ul', `host-rows ${style}`);
  /** @type {Map<RowFacts['key'], ReturnType<typeof makeRow>>} */
  let rows = new Map();
  return {
    element,
    /** @param {RowFacts[]} items */
    show(items) {
      const earlier = rows;
      rows = new Map(items.map(({ key }) => [key, earlier.get(key) ?? makeRow()]));
      for (const [key, row] of earlier) if (!rows.has(key)) row.element.remove();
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
