// The host's secret link: passing it on, and replacing it. It is on the screen only when asked for.
import { button, el } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { joinLink } from '../../event/join-link.js';
import { confirmFirst } from '../../app/confirm.js';
import { openSheet } from '../../app/sheet.js';
import { copyHidden } from '../../share/copy-hidden.js';
import { coverDoorCode, shownLink } from './qr-links.js';

/** @import { Hosting } from './model.js' */

/** @param {Hosting} hosting */
export async function openCoHost(hosting) {
  const answer = await hosting.act('add_secret');
  if (!answer || hosting.until.aborted) return;
  const { url, onlyHere } = joinLink(hosting.event);
  const link = `${url}/host#secret=${encodeURIComponent(answer.host_secret)}`;
  const ways = el('div', 'host-stack');
  /** @type {HTMLElement} */
  const copyButton = button(t('key.copy'), () => copyHidden(link, copyButton), 'button main');
  function reveal() {
    ways.replaceChildren(shownLink(link));
    ways.querySelector('button')?.focus();
  }
  ways.append(copyButton, button(t('key.reveal'), reveal), el('p', 'host-hint', t('key.reveal.hint')));
  if (onlyHere) ways.append(el('p', 'host-complaint', t('join.onlyHere')));
  openSheet(t('key.share'), (closed) => {
    coverDoorCode(closed);
    return [el('p', {}, t('key.share.text')), ways];
  });
}

/** @param {Hosting} hosting */
export const replaceLink = (hosting) =>
  confirmFirst(t('key.replace'), t('key.replace.warning'), async () => {
    if (await hosting.replaceSecret()) toast(t('key.replace.done'));
  });
