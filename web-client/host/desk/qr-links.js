// Shows a link for another device as a QR code and as text to copy.
import { button, el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { copy, linkField, qrCode, worksOnlyHere } from '../../share/link.js';

/**
 * A QR code, with a warning if phones cannot reach its address.
 * @param {string} url
 */
export const qrWithWarning = (url, label = t('share.qr')) =>
  el('div', 'host-qr', qrCode(url, label), worksOnlyHere(url) && el('p', 'host-error', t('join.onlyHere')));

/** @param {string} url */
export function linkWithQr(url) {
  const input = linkField(url);
  const copyButton = button(t('share.copy'), () => copy(input));
  return el('div', 'host-stack', qrWithWarning(url), el('div', 'inline-form', input, copyButton));
}

/**
 * Hides the door's QR code while a sheet shows another one, so that a camera cannot scan the wrong code.
 * @param {AbortSignal} closed
 */
export function hideDoorCode(closed) {
  const door = document.querySelector('.desk-door');
  door?.classList.add('covered');
  closed.addEventListener('abort', () => door?.classList.remove('covered'));
}
