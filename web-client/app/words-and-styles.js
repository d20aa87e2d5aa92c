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
  for (const name of names) addStyleSheet(`styles/${name}`);
}

/** Gives whether it loaded. @param {string} path From the client's folder, without `.css`. */
export function addStyleSheet(path) {
  const loaded =
    styles.get(path) ??
    new Promise((resolve) => {
      const link = el('link', { rel: 'stylesheet', href: `assets/${path}.css` });
      link.onload = () => resolve(true);
      link.onerror = () => resolve(false);
      document.head.append(link);
    });
  styles.set(path, loaded);
  return loaded;
}

export async function stylesLoaded() {
  if ((await Promise.all(styles.values())).includes(false)) throw new Error('A style sheet did not load');
}

addWordsAndStyles(panelWords, 'panels');
