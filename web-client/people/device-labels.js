// Pieces that the pages and sheets about a person's devices share.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import words from '../catalogues/en/people.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';

addWordsAndStyles(words, 'people');

// Browsers also claim to be the ones after them in this list, and so do systems.
const BROWSERS = {
  Edge: /Edg/,
  Firefox: /Firefox|FxiOS/,
  Samsung: /Samsung/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

/** @param {Record<string, RegExp>} names */
const firstMatch = (names) => Object.keys(names).find((name) => names[name].test(navigator.userAgent));

/** What this device is called in the person's list. */
export function deviceLabel() {
  const [browser, system] = [firstMatch(BROWSERS) ?? t('devices.browser'), firstMatch(SYSTEMS)];
  return system ? t('devices.label', { browser, system }) : browser;
}

/** @param {string} code */
export const matchingCode = (code) => el('p', 'matching-code', code);
