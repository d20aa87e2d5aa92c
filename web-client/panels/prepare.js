// Brings in the words and styles that a first game does without, starting with those of the panels.
import { el } from '../app/dom.js';
import { english } from '../app/text.js';
import panelWords from '../catalogues/en/panels.js';

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * For the top of a module that comes through `load()`, which then waits for the styles.
 * @param {import('../app/text.js').Catalogue} words
 * @param {string[]} names Of files in styles/. They stay for good, so their rules must not reach other pages.
 */
export function bringIn(words, ...names) {
  Object.assign(english, words);
  for (const name of names.filter((each) => !styles.has(each))) {
    const link = el('link', { rel: 'stylesheet', href: `assets/styles/${name}.css` });
    styles.set(name, new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror }))));
  }
}

export const stylesLoaded = () => Promise.all(styles.values());

bringIn(panelWords, 'panels');
