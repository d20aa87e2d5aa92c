// Addresses, all relative to the page's base so that a path prefix works.
import { Signal } from './signal.js';

export const root = document.baseURI;
// The base is relative, and some browsers would work it out again from each new address.
document.querySelector('base')?.setAttribute('href', root);

/** @type {Signal} */
export const navigated = new Signal();

/** @type {(code: string, watch?: boolean) => string} */
export const tablePath = (code, watch) => `t/${encodeURIComponent(code)}${watch ? '/watch' : ''}`;

/** @param {string} typed */
export const tidyCode = (typed) => typed.replace(/[\s-]/g, '').toUpperCase();

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', new URL(path, root));
  navigated.emit();
}

/** @typedef {{code: string, watchOnly: boolean, pass: string | null}} TableRoute */

/** @returns {'home' | 'unknown' | TableRoute} */
export function currentRoute() {
  const path = location.pathname.slice(new URL(root).pathname.length);
  const table = /^t\/((?:[\w-]|%20)+)(\/watch)?\/?$/.exec(path);
  if (!table) return path ? 'unknown' : 'home';
  const pass = new URLSearchParams(location.hash.slice(1)).get('pass');
  return { code: tidyCode(decodeURIComponent(table[1])), watchOnly: Boolean(table[2]), pass };
}

addEventListener('popstate', () => navigated.emit());
addEventListener('click', (event) => {
  const link = /** @type {Element} */ (event.target).closest('a');
  if (!link?.href.startsWith(root) || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(link.href);
});
