// Shows one of a desk's panels at a time, under a bar of tabs.
import { button, el } from '../../app/dom.js';
import { tryText } from '../../app/text.js';

/** @import { Panel } from './page.js' */

/** On a screen this wide the door panel has its own column instead of a tab. host.css has the same query. */
const WIDE_SCREEN = '(min-width: 1000px)';

/**
 * The caller places the element of the panel named `door`.
 * @param {Record<string, Panel>} panels
 * @param {string} chosen The name of the panel to show first.
 * @param {'desk' | 'clubDesk'} words The bar's label is `WORDS.tabs`, and each tab's is `WORDS.tab.NAME`.
 * @param {AbortSignal} until
 * @returns {Panel}
 */
export function tabbedPanels(panels, chosen, words, until) {
  const wide = matchMedia(WIDE_SCREEN);
  const names = Object.keys(panels);
  const others = names.filter((name) => name !== 'door');
  const tabs = names.map((name) => button(tryText(`${words}.tab.${name}`), () => choose(name), 'desk-tab'));
  const bar = el('nav', { class: 'desk-tabs', 'aria-label': tryText(`${words}.tabs`) }, ...tabs);
  const element = el('div', {}, bar, ...others.map((name) => panels[name].element));

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    draw();
    // The tab bar stays in view above a long list, so scroll back to the start of the new panel.
    if (element.getBoundingClientRect().top < 0) element.scrollIntoView();
  }

  function draw() {
    const shown = wide.matches && chosen === 'door' ? others[0] : chosen;
    names.forEach((name, index) => {
      const hasOwnColumn = name === 'door' && wide.matches;
      tabs[index].hidden = hasOwnColumn;
      tabs[index].setAttribute('aria-current', `${name === shown}`);
      panels[name].element.hidden = name !== shown && !hasOwnColumn;
      if (!panels[name].element.hidden) panels[name].draw();
    });
  }

  wide.addEventListener('change', draw, { signal: until });
  return { element, draw };
}
