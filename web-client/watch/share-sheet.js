// The sheet that shares a view: its link, and an embed for a web page or a stream. All use the read-only code.
import { button, el } from '../app/dom.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { session } from '../net/session.js';
import { copy, linkField, shareLink } from '../share/link.js';
import { viewPath } from './address.js';

/** @type {(label: string, text: string) => HTMLElement} */
function copyField(label, text) {
  const input = linkField(text);
  input.setAttribute('aria-label', label);
  const copyButton = button(t('watch.embed.copy'), () => copy(input, t('watch.embed.copied')));
  return el('div', 'watch-copy', el('h3', {}, label), el('div', 'inline-form', input, copyButton));
}

/** @type {(code: string, wanted: import('./live-view.js').Wanted) => void} */
export function openShareSheet(code, wanted) {
  const embed = new URL(`e/${code}/embed`, session.shareUrl);
  if (wanted.guest) embed.search = `guest=${wanted.guest}`;
  else if (wanted.meeting) embed.search = `meeting=${wanted.meeting}`;
  const frame = `<iframe src="${embed}" title="${t('watch.embed.title')}" width="640" height="400" style="border:0"></iframe>`;
  openSheet(t('watch.share.title'), () => [
    el('p', 'quiet', t('watch.share.text')),
    shareLink(viewPath(code, wanted)),
    copyField(t('watch.embed.page'), frame),
    copyField(t('watch.embed.stream'), `${embed}${embed.search ? '&' : '?'}transparent`),
  ]);
}
