// The secrets of desks, each kept here only until the server has noted that its desk is this person's. From then on
// the desk opens on all their devices, and closes on one that is signed out.
import { setSaved, getSaved } from '../app/device.js';
import { connection, session } from '../net/session.js';

/**
 * @typedef {object} Hosted
 * @property {string} code
 * @property {string} title
 * @property {string} secret
 * @property {string} [spare] The secret from before a link was opened, until that link has proved good.
 * @property {boolean} [replacing] A new secret was asked for, and has not been heard.
 * @property {string} [refusedBy] A store that refused the secret. The secret is kept, since another store may know it.
 */

/** The latest first. @returns {Hosted[]} */
export const hostedEvenings = () => getSaved('hosted');

/** @param {string} code */
export const hostedEvening = (code) => hostedEvenings().find((each) => each.code === code);

/** @param {Hosted} evening */
export function rememberEvening(evening) {
  if (JSON.stringify(evening) === JSON.stringify(hostedEvening(evening.code))) return;
  setSaved('hosted', [evening, ...hostedEvenings().filter(({ code }) => code !== evening.code)]);
}

/** @param {string} code */
export function forgetEvening(code) {
  const others = hostedEvenings().filter((each) => each.code !== code);
  if (hostedEvening(code)) setSaved('hosted', others);
}

/**
 * Whether the server refused to open the desk: the visitor is no host, or their device is limited.
 * @param {import('../event/live-event.js').LiveEvent} live
 */
export const deskIsRefused = ({ problem }) => ['not_host', 'not_allowed'].includes(problem?.code);

async function handOverSecrets() {
  const store = getSaved('store');
  for (const evening of hostedEvenings().filter(({ refusedBy }) => refusedBy !== store)) {
    const { code, secret } = evening;
    const answer = await connection.request('host', { event: code, secret, action: 'keep_desk' });
    const current = hostedEvening(code)?.secret === secret;
    if (answer.type !== 'error') {
      if (current) forgetEvening(code);
      // The answer subscribed this page to the desk. Waking makes it ask again for what it really shows.
      connection.request('leave_event', { event: code });
      connection.wake();
    } else if (current && ['no_such_event', 'not_host', 'bad_request'].includes(answer.code)) {
      rememberEvening({ ...evening, refusedBy: store });
    }
  }
}

/** @type {Promise<void> | null} */
let handingOver = null;

/** Makes the desks of the secrets here the person's own. */
export function keepDesks() {
  if (!connection.online || session.limited) return null;
  return (handingOver ??= handOverSecrets().finally(() => (handingOver = null)));
}

/**
 * Moves a secret from the address to the device, since the screen may be projected.
 * @param {string} code
 */
export function takeSecretFromAddress(code) {
  const secret = new URLSearchParams(location.hash.slice(1)).get('secret');
  if (location.hash) history.replaceState(history.state, '', location.href.split('#')[0]);
  const known = hostedEvening(code);
  if (!secret || secret === known?.secret) return;
  rememberEvening({ code, title: known?.title ?? '', secret, spare: known?.spare ?? known?.secret });
}
