// Brings in the words and styles that a first game does without, starting with those of the panels.
import { el } from './dom.js';
import { english } from './text.js';
import panelWords from '../catalogues/en/panels.js';

/**
 * Whether each style sheet loaded. These promises never reject, since a sheet can fail before anything waits for it.
 * @type {Map<string, Promise<boolean>>}
 */
const styles = new Map();

/**
 * For the top of a module that comes through `load()`, which then waits for the styles.
 * @param {import('./text.js').Catalogue} words
 * @param {string[]} names Of files in styles/. They stay for good, so their rules must not reach other pages.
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
