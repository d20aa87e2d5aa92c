// Follows a pasted link, even if it was made for another address of this server or under another path prefix.
import { toast } from '../app/notices.js';
import { go } from '../app/router.js';
import { t } from '../app/text.js';
import { isPage } from '../pages.js';

/**
 * Goes to the same page here, with the link's query and fragment.
 * @param {string} text
 */
export function followLink(text) {
  // A link often comes inside a sentence.
  const link = text.split(/\s+/).find((word) => word.includes('/')) ?? '';
  const [, path = '', rest = ''] = /^([^?#]*)(.*)$/.exec(link.replace(/[.,;:!?)>"'”’]+$/, '')) ?? [];
  const parts = path.split('/').filter(Boolean);
  // Prefer the address of a table, an evening or a club, because "e/CODE/host" also ends in the page "host".
  const endings = parts.map((_, index) => parts.slice(index).join('/')).filter(isPage);
  const page = endings.find((ending) => /^[cet]\//.test(ending)) ?? endings.pop();
  if (page) go(page + rest);
  else toast(t('link.unknown'));
}
