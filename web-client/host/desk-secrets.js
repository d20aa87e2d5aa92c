// Saves the secrets of desks on this device. Each is kept only until the server has recorded that the desk belongs to
// this person. After that the desk opens on all their devices, and closes on any that is signed out.
import { getSaved, setSaved } from '../app/device.js';
import { connection, session } from '../net/session.js';

/**
 * @typedef {object} SavedDesk
 * @property {string} code
 * @property {string} title
 * @property {string} secret
 * @property {string} [spare] The previous secret, kept until the server has accepted the one from a new link.
 * @property {boolean} [replacing] A new secret was asked for, and the answer has not arrived.
 * @property {string} [refusedBy] A store that refused the secret. The secret is kept, since another store may know it.
 */

/**
 * The desks whose secrets are saved here, the latest first.
 * @returns {SavedDesk[]}
 */
export const savedDesks = () => getSaved('hosted');

/** @param {string} code */
export const savedDesk = (code) => savedDesks().find((each) => each.code === code);

/** @param {SavedDesk} evening */
export function saveDesk(evening) {
  if (JSON.stringify(evening) === JSON.stringify(savedDesk(evening.code))) return;
  setSaved('hosted', [evening, ...savedDesks().filter(({ code }) => code !== evening.code)]);
}

/** @param {string} code */
export function forgetDesk(code) {
  const others = savedDesks().filter((each) => each.code !== code);
  if (savedDesk(code)) setSaved('hosted', others);
}

/**
 * Saves one desk's secret, if it is still saved here, for another desk of the same club.
 * @type {(from: string, to: {code: string, title: string}) => void}
 */
export function shareSecret(from, { code, title }) {
  const secret = savedDesk(from)?.secret;
  if (secret && code !== from) saveDesk({ code, title, secret });
}

/**
 * Replaces every saved copy of a secret, since a club and all its evenings have the same one.
 * @type {(old: string, secret: string) => void}
 */
export function replaceSavedSecret(old, secret) {
  const updated = savedDesks().map((desk) =>
    desk.secret === old ? { code: desk.code, title: desk.title, secret } : desk,
  );
  setSaved('hosted', updated);
}

/**
 * Whether the server refused to open the desk: the visitor is no host, or their device is limited.
 * @param {import('../event/live-event.js').LiveEvent} live
 */
export const deskIsRefused = ({ problem }) => ['not_host', 'not_allowed'].includes(problem?.code ?? '');

async function claimSavedDesks() {
  const store = getSaved('store');
  for (const evening of savedDesks().filter(({ refusedBy }) => refusedBy !== store)) {
    const { code, secret } = evening;
    const answer = await connection.request('host', { event: code, secret, action: 'keep_desk' });
    const current = savedDesk(code)?.secret === secret;
    if (answer.type !== 'error') {
      if (current) forgetDesk(code);
      // The request subscribed this connection to the desk. Undo that, and have the page ask again for what it shows.
      connection.request('leave_event', { event: code });
      connection.wake();
    } else if (current && ['no_such_event', 'not_host', 'bad_request'].includes(answer.code)) {
      saveDesk({ ...evening, refusedBy: store });
    }
  }
}

/** @type {Promise<void> | null} */
let claiming = null;

/** Asks the server to record each desk whose secret is saved here as this person's own. */
export function claimDesks() {
  if (!connection.online || session.limited) return null;
  return (claiming ??= claimSavedDesks().finally(() => (claiming = null)));
}

/** Gives the link's secret, if it has one, and takes it out of the address bar, because the screen may be projected. */
export function removeSecretFromAddress() {
  const secret = new URLSearchParams(location.hash.slice(1)).get('secret');
  if (location.hash) history.replaceState(history.state, '', location.href.split('#')[0]);
  return secret;
}

/**
 * Moves a desk's secret from the address bar to the device's storage.
 * @param {string} code
 */
export function takeSecretFromAddress(code) {
  const secret = removeSecretFromAddress();
  const known = savedDesk(code);
  if (!secret || secret === known?.secret) return;
  saveDesk({ code, title: known?.title ?? '', secret, spare: known?.spare ?? known?.secret });
}
