// Builds and reads the pages' addresses, and navigates. Addresses are relative to the base, so a path prefix works.
import { Signal } from './signal.js';

export const root = document.baseURI;
// The base is relative, and some browsers would work it out again from each new address.
document.querySelector('base')?.setAttribute('href', root);

/** @type {Signal} */
export const navigated = new Signal();

/** @type {(code: string, watch?: boolean) => string} */
export const tablePath = (code, watch) => `t/${encodeURIComponent(code)}${watch ? '/watch' : ''}`;

/** @type {(code: string, page?: 'wall' | 'host' | 'print') => string} */
export const eventPath = (code, page) => `e/${encodeURIComponent(code)}${page ? `/${page}` : ''}`;

/** @param {string} typed */
export const tidyCode = (typed) => typed.replace(/[\s-]/g, '').toUpperCase();

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', new URL(path, root));
  navigated.emit();
}

export const CODE = '((?:[\\w-]|%20)+)';

/** @param {string} match Text that matched `CODE`. */
export const codeIn = (match) => tidyCode(decodeURIComponent(match));

/** @typedef {{code: string, watchOnly: boolean, pass: string | null}} TableRoute */

/** @returns {TableRoute | string} A table, or any other path. */
export function currentRoute() {
  const path = location.pathname.slice(new URL(root).pathname.length).replace(/\/$/, '');
  const [, code, watch] = new RegExp(`^t/${CODE}(/watch)?$`).exec(path) ?? [];
  const pass = new URLSearchParams(location.hash.slice(1)).get('pass');
  return code ? { code: codeIn(code), watchOnly: Boolean(watch), pass } : path;
}

addEventListener('popstate', () => navigated.emit());
addEventListener('click', (event) => {
  const link = /** @type {Element} */ (event.target).closest('a');
  if (!link?.href.startsWith(root) || link.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  event.preventDefault();
  go(link.href);
});
