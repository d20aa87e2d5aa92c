// Shows a link for another device: as a QR code, as text, and with buttons to copy or send it.
import { button, el } from '../app/dom.js';
import { toast } from '../app/notices.js';
import { tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { connection, session } from '../net/session.js';

const QR_MARGIN = 4;
const QR_SCALE = 8;

/**
 * A cache, because a printed page of table cards repeats one QR code many times.
 * @type {Map<string, Promise<import('../types.js').Message<'qr' | 'error'>>>}
 */
const qrAnswers = new Map();

/** @type {(canvas: HTMLCanvasElement, text: string) => Promise<void>} */
async function drawQr(canvas, text) {
  if (!qrAnswers.has(text)) qrAnswers.set(text, connection.request('qr', { text }));
  const answer = await qrAnswers.get(text);
  const rows = answer?.type === 'qr' && answer.rows;
  // This keeps the picture off the graphics card, where WebKit loses it once the canvas has been hidden.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!rows || !context) {
    qrAnswers.delete(text);
    setTimeout(() => canvas.isConnected && drawQr(canvas, text), 3000);
    return;
  }
  canvas.width = canvas.height = (rows.length + 2 * QR_MARGIN) * QR_SCALE;
  context.scale(QR_SCALE, QR_SCALE);
  rows.forEach((row, y) =>
    [...row].forEach((dark, x) => dark === '1' && context.fillRect(x + QR_MARGIN, y + QR_MARGIN, 1, 1)),
  );
  canvas.classList.add('drawn');
}

/** @param {string} text */
export function qrCode(text, label = t('share.qr')) {
  const canvas = el('canvas', { class: 'qr', role: 'img', 'aria-label': label });
  drawQr(canvas, text);
  return canvas;
}

/** @param {string} url */
export const worksOnlyHere = (url) => /^(127\.[\d.]+|\[::1\]|0\.0\.0\.0|(.+\.)?localhost)$/.test(new URL(url).hostname);

/** @param {HTMLInputElement} input */
export async function copy(input, confirmation = t('share.copied')) {
  try {
    await navigator.clipboard.writeText(input.value);
    toast(confirmation);
  } catch {
    // The clipboard API is missing on plain HTTP, where `execCommand` still works.
    input.focus();
    input.setSelectionRange(0, input.value.length);
    toast(document.execCommand('copy') ? confirmation : t('share.copyByHand'));
  }
}

/**
 * @param {string} path
 * @param {string} [code] The table's code, where typing it leads to the same place.
 */
export function shareLink(path, code) {
  const url = new URL(path, session.shareUrl).href;
  const input = linkField(url);
  const canSend = 'share' in navigator;
  // The promise rejects if the person closes the share menu, which is not an error.
  const send = () => navigator.share({ url }).catch(() => {});
  const ways = el(
    'div',
    'share-ways',
    code && el('p', 'quiet', t('share.code'), el('strong', 'code', code)),
    canSend && button(t('share.send'), send, 'button main'),
    button(t('share.copy'), () => copy(input), canSend ? 'button' : 'button main'),
  );
  const warning = worksOnlyHere(url) && el('p', 'warning', t('share.onlyHere'));
  return el('div', 'share', qrCode(url), ways, input, warning);
}

/**
 * The link's key proves that it was not guessed, so it works even while the server limits lookups of codes.
 * @type {(table: import('../types.js').Table, watch?: boolean) => HTMLElement}
 */
export const tableLink = ({ table, link_key }, watch) => shareLink(`${tablePath(table, watch)}#k=${link_key}`, table);

/** @param {string} url */
export function linkField(url) {
  const input = el('input', { class: 'link', readonly: true, value: url, 'aria-label': t('share.link') });
  input.onfocus = () => input.select();
  return input;
}
