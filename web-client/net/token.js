// The token that makes this browser someone: one for each store, and a cookie in case script storage is erased.
import { setSaved, getSaved } from '../app/device.js';
import { root } from '../app/router.js';

let tokenInCookie = '';

/** @param {RequestInit} request */
const askAboutCookie = (request) =>
  // The server checks Origin, which some browsers leave out under the page's own referrer policy.
  fetch(new URL('api/cookie', root), { ...request, referrerPolicy: 'origin' }).then(
    ({ ok }) => ok,
    () => false,
  );

/** @param {string} token */
async function setCookie(token) {
  if (token === tokenInCookie) return;
  tokenInCookie = token;
  if (!(await askAboutCookie({ method: 'POST', headers: { Authorization: `Bearer ${token}` } }))) tokenInCookie = '';
}

/** Gives whether the cookie was deleted. */
export function deleteCookie() {
  tokenInCookie = '';
  return askAboutCookie({ method: 'DELETE' });
}

/** Erases what this device knows of its person. */
export function erasePerson() {
  setSaved('token', '');
  setSaved('name', '');
  setSaved('hosted', []);
}

/**
 * Keeps the token from a `welcome`. Gives false if the device has an earlier one for that store, to say hello with.
 * @param {import('../types.js').Message<'welcome'>} welcome
 */
export function acceptToken({ token, store }) {
  const [shown, shownStore] = [getSaved('token'), getSaved('store')];
  if (shownStore === store) {
    // Its own store refuses a token only once the device has been signed out, or its person forgotten.
    if (shown && shown !== token) erasePerson();
  } else if (shown !== token) {
    const others = { ...getSaved('otherTokens') };
    // A token of no known store is tried once on each store that is new to this device.
    const from = store in others ? store : '';
    const earlier = others[from];
    delete others[from];
    if (shown) others[shownStore] = shown;
    setSaved('otherTokens', others);
    if (earlier) {
      setSaved('store', from);
      setSaved('token', earlier);
      return false;
    }
  }
  setSaved('store', store);
  setSaved('token', token);
  setCookie(token);
  return true;
}
