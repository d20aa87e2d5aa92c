// The sheet that shares a view: its link, and an embed for a web page or a stream. All use the read-only code.
import { el } from '../app/dom.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { session } from '../net/session.js';
import { embedFields } from '../share/embed-code.js';
import { shareLink } from '../share/link.js';
import { viewPath } from './address.js';

/** @type {(code: string, wanted: import('./live-view.js').Wanted) => void} */
export function openShareSheet(code, wanted) {
  const embed = new URL(`e/${code}/embed`, session.shareUrl);
  if (wanted.guest) embed.search = `guest=${wanted.guest}`;
  else if (wanted.meeting) embed.search = `meeting=${wanted.meeting}`;
  openSheet(t('watch.share.title'), () => [
    el('p', 'quiet', t('watch.share.text')),
    shareLink(viewPath(code, wanted)),
    embedFields(embed),
  ]);
}
