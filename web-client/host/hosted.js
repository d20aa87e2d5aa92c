// The evenings hosted on this device, and their secrets.
import { keep, kept } from '../app/device.js';

/**
 * @typedef {object} Hosted
 * @property {string} code
 * @property {string} title
 * @property {string} secret
 * @property {string} [spare] The secret from before a link was opened, until that link has proved good.
 * @property {boolean} [replacing] A new secret was asked for, and has not been heard.
 */

/** The latest first. @returns {Hosted[]} */
export const hostedEvenings = () => kept('hosted');

/** @param {string} code */
export const hostedEvening = (code) => hostedEvenings().find((each) => each.code === code);

/** @param {Hosted} evening */
export function rememberEvening(evening) {
  if (JSON.stringify(evening) === JSON.stringify(hostedEvening(evening.code))) return;
  keep('hosted', [evening, ...hostedEvenings().filter(({ code }) => code !== evening.code)]);
}

/** @param {string} code */
export function forgetEvening(code) {
  const others = hostedEvenings().filter((each) => each.code !== code);
  if (hostedEvening(code)) keep('hosted', others);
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
