// The sheets that share the desk's secret link with a co-host, and replace it. The link appears only when the host
// asks, because the screen may be projected.
import { button, el } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import '../../club/desk/words.js';
import { joinLink } from '../../event/join-link.js';
import { confirmFirst } from '../../app/confirm.js';
import { openSheet } from '../../app/sheet.js';
import { copyHidden } from '../../share/copy-hidden.js';
import { hideDoorCode, linkWithQr } from './qr-links.js';

/** @import { DeskModel } from './model.js' */

/** @param {DeskModel} model */
export async function openHostLink(model) {
  const answer = await model.act('add_secret');
  if (!answer?.host_secret || model.until.aborted) return;
  const { url, onlyHere } = joinLink(model.event);
  const link = `${url}/host#secret=${encodeURIComponent(answer.host_secret)}`;
  const ways = el('div', 'host-stack');
  /** @type {HTMLElement} */
  const copyButton = button(t('key.copy'), () => copyHidden(link, copyButton), 'button main');
  function reveal() {
    ways.replaceChildren(linkWithQr(link));
    ways.querySelector('button')?.focus();
  }
  ways.append(copyButton, button(t('key.reveal'), reveal), el('p', 'host-hint', t('key.reveal.hint')));
  if (onlyHere) ways.append(el('p', 'host-error', t('join.onlyHere')));
  openSheet(t('key.share'), (closed) => {
    hideDoorCode(closed);
    return [el('p', {}, t(model.event.club ? 'clubDesk.share.text' : 'key.share.text')), ways];
  });
}

/** @param {DeskModel} model */
export const replaceLink = (model) =>
  confirmFirst(t('key.replace'), t(model.event.club ? 'clubDesk.replace.warning' : 'key.replace.warning'), async () => {
    if (await model.replaceSecret()) toast(t('key.replace.done'));
  });
