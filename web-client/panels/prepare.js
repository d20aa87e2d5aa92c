// Brings in the words and styles that only panels need.
import { el } from '../app/dom.js';
import { english } from '../app/text.js';
import words from '../catalogues/en/panels.js';

Object.assign(english, words);

export const ready = new Promise((resolve, reject) => {
  const styles = el('link', { rel: 'stylesheet', href: 'assets/styles/panels.css' });
  styles.onload = resolve;
  styles.onerror = reject;
  document.head.append(styles);
});
