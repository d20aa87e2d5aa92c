// Keeps a tablet's key on the device and out of the address bar. It is stored apart from the browser's own token.

/** The tab's copy comes first, so that two tabs can be two tables. The other copy outlives a closed tab. */
const STORES = /** @type {const} */ (['sessionStorage', 'localStorage']);
const ENTRY = 'pitstone.tablet';

/** @type {(name: typeof STORES[number], event: string) => string} */
function savedIn(name, event) {
  try {
    const saved = JSON.parse(window[name].getItem(ENTRY) ?? 'null');
    return saved?.event === event ? saved.key : '';
  } catch {
    return '';
  }
}

/**
 * Gives the key in the address, or else the one that was saved for this evening, or else ''.
 * @param {string} event
 */
export function takeKey(event) {
  const key = location.hash.slice(1);
  if (!key) return STORES.map((name) => savedIn(name, event)).find(Boolean) ?? '';
  try {
    for (const name of STORES) window[name].setItem(ENTRY, JSON.stringify({ event, key }));
    history.replaceState(null, '', location.pathname);
  } catch {
    // Where the browser refuses storage, only the address can carry the key across a reload.
  }
  return key;
}
