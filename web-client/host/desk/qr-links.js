// Links for another device, at the address that the host has chosen.
import { button, el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { copy, linkField, qrCode, worksOnlyHere } from '../../share/link.js';

/** A QR code, which never carries an address that phones cannot reach without saying so. @param {string} url */
export const honestQr = (url, label = t('share.qr')) =>
  el('div', 'host-qr', qrCode(url, label), worksOnlyHere(url) && el('p', 'host-complaint', t('join.onlyHere')));

/** @param {string} url */
export function shownLink(url) {
  const input = linkField(url);
  const copyButton = button(t('share.copy'), () => copy(input));
  return el('div', 'host-stack', honestQr(url), el('div', 'inline-form', input, copyButton));
}

/**
 * Hides the door's QR code while a sheet shows another, which a camera could not tell from it.
 * @param {AbortSignal} closed
 */
export function coverDoorCode(closed) {
  const door = document.querySelector('.desk-door');
  door?.classList.add('covered');
  closed.addEventListener('abort', () => door?.classList.remove('covered'));
}
