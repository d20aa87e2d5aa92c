// Addresses, all relative to the page's base so that a path prefix works.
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

/**
 * @typedef {{code: string, watchOnly: boolean, pass: string | null}} TableRoute
 * @typedef {{page: 'setup' | 'guest' | 'wall' | 'host' | 'print' | 'games' | 'record', code: string}} PageRoute
 */

/** @returns {'home' | 'unknown' | TableRoute | PageRoute} */
export function currentRoute() {
  const path = location.pathname.slice(new URL(root).pathname.length).replace(/\/$/, '');
  if (path === 'host') return { page: 'setup', code: '' };
  if (path === 'record') return { page: path, code: '' };
  if (/^games(\/|$)/.test(path)) return { page: 'games', code: path.slice(6) };
  const [, kind, typed, page] = /^([te])\/((?:[\w-]|%20)+)(?:\/(\w+))?$/.exec(path) ?? [];
  const code = tidyCode(decodeURIComponent(typed ?? ''));
  if (kind === 'e' && (!page || page === 'wall' || page === 'host' || page === 'print'))
    return { page: /** @type {PageRoute['page']} */ (page ?? 'guest'), code };
  if (kind !== 't' || (page && page !== 'watch')) return path ? 'unknown' : 'home';
  return { code, watchOnly: Boolean(page), pass: new URLSearchParams(location.hash.slice(1)).get('pass') };
}

addEventListener('popstate', () => navigated.emit());
addEventListener('click', (event) => {
  const link = /** @type {Element} */ (event.target).closest('a');
  if (!link?.href.startsWith(root) || link.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
    return;
  event.preventDefault();
  go(link.href);
});
