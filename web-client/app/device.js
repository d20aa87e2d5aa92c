// This device's storage and clock. Where the browser refuses storage, what is kept lasts as long as the page.
import { Signal } from './signal.js';

const DEFAULTS = {
  token: '',
  /** The store that `token` belongs to, or '' until a server has accepted it. */
  store: '',
  /** By store. A server that was started on other data for a moment must not cost anyone their games. */
  otherTokens: /** @type {Record<string, string>} */ ({}),
  name: '',
  speed: 'normal',
  sound: true,
  buzz: true,
  confirm: false,
  muted: false,
  level: 2,
  values: true,
  /** The games that need no first lesson: it has been taken, or a game played to its end. */
  lessons: /** @type {string[]} */ ([]),
  puzzles: /** @type {string[]} */ ([]),
  hosted: /** @type {import('../host/desk-secrets.js').SavedDesk[]} */ ([]),
  /** The person who has put away the offer of a recovery link. */
  recoveryDeclinedBy: '',
};
/** @typedef {typeof DEFAULTS} Kept */

/** @type {Partial<Kept>} */
const unstored = {};

/** @type {Signal} */
export const deviceChanged = new Signal();
addEventListener('storage', () => deviceChanged.emit());

/** @type {<K extends keyof Kept>(key: K) => Kept[K]} */
export function getSaved(key) {
  try {
    return unstored[key] ?? JSON.parse(localStorage.getItem(`pitstone.${key}`) ?? 'null') ?? DEFAULTS[key];
  } catch {
    return DEFAULTS[key];
  }
}

/** @type {<K extends keyof Kept>(key: K, value: Kept[K]) => void} */
export function setSaved(key, value) {
  try {
    if (value === DEFAULTS[key]) localStorage.removeItem(`pitstone.${key}`);
    else localStorage.setItem(`pitstone.${key}`, JSON.stringify(value));
    delete unstored[key];
  } catch {
    unstored[key] = value;
  }
  deviceChanged.emit();
}

/** @type {import('../types.js').Time} */
export const realTime = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(ms, act) {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  },
};
