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
 * Hides the QR codes in one part of the page while a sheet shows another, so that a camera cannot scan the wrong code.
 * @type {(selector: string, closed: AbortSignal) => void}
 */
export function hideCodesIn(selector, closed) {
  const part = document.querySelector(selector);
  part?.classList.add('covered');
  closed.addEventListener('abort', () => part?.classList.remove('covered'));
}

/** @param {AbortSignal} closed */
export const hideDoorCode = (closed) => hideCodesIn('.desk-door', closed);
