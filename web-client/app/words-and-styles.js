// Adds the catalogues and style sheets that a first game does not load. Importing it adds those of the panels.
import panelWords from '../catalogues/en/panels.js';
import { el } from './dom.js';
import { english } from './text.js';

/**
 * Whether each style sheet loaded. These promises never reject, since a sheet can fail before anything waits for it.
 * @type {Map<string, Promise<boolean>>}
 */
const styles = new Map();

/**
 * Call this at the top of a module that is imported through `load()`, which then waits for the style sheets.
 * @param {import('./text.js').Catalogue} words
 * @param {string[]} names Names of files in styles/. They are never removed, so their rules must not match other pages.
 */
export function addWordsAndStyles(words, ...names) {
  Object.assign(english, words);
  for (const name of names.filter((each) => !styles.has(each))) {
    const link = el('link', { rel: 'stylesheet', href: `assets/styles/${name}.css` });
    const loaded = new Promise((resolve) => {
      link.onload = () => resolve(true);
      link.onerror = () => resolve(false);
    });
    styles.set(name, loaded);
    document.head.append(link);
  }
}

export async function stylesLoaded() {
  if ((await Promise.all(styles.values())).includes(false)) throw new Error('A style sheet did not load');
}

addWordsAndStyles(panelWords, 'panels');
