// Reads and writes the addresses of an evening's views, so that Back, reloading and sharing all keep the view.
import { root } from '../app/router.js';

/** @import { Wanted } from './live-view.js' */

const LISTS = /** @type {const} */ (['finished', 'standings']);

/** @type {(query: URLSearchParams, name: string) => number | undefined} */
function numberIn(query, name) {
  const text = query.get(name) ?? '';
  return /^[1-9]\d{0,5}$/.test(text) ? Number(text) : undefined;
}

/**
 * The view that the page's address asks for. An address that makes no sense asks for the live games.
 * @returns {Wanted}
 */
export function wantedView() {
  const query = new URLSearchParams(location.search);
  const [guest, meeting] = [numberIn(query, 'guest'), numberIn(query, 'meeting')];
  if (guest) return { show: 'game', guest };
  if (meeting) return { show: 'game', meeting };
  if (query.get('show') === 'best') return { show: 'game' };
  return { show: LISTS.find((list) => list === query.get('show')) ?? 'games', page: numberIn(query, 'page') ?? 1 };
}

/** @type {(code: string, wanted: Wanted) => string} */
export function viewPath(code, { show, page, guest, meeting }) {
  const query = new URLSearchParams();
  if (guest) query.set('guest', `${guest}`);
  else if (meeting) query.set('meeting', `${meeting}`);
  else if (show && show !== 'games') query.set('show', show === 'game' ? 'best' : show);
  if (page && page > 1) query.set('page', `${page}`);
  return `e/${code}/watch?${query}`.replace(/\?$/, '');
}

/**
 * Puts the read-only code in the address bar, so that a copied address never opens the door. Gives whether the
 * address changed.
 * @param {string} readOnlyCode
 */
export function hideDoorCode(readOnlyCode) {
  const path = location.pathname.slice(new URL(root).pathname.length).replace(/^e\/[^/]+/, `e/${readOnlyCode}`);
  const { href } = new URL(path + location.search, root);
  if (href === location.href) return false;
  history.replaceState(history.state, '', href);
  return true;
}
