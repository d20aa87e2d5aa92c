// Offers the HTML that puts a table's board on another web page, or in a stream.
import { toggle } from '../app/choice-fields.js';
import { button, el } from '../app/dom.js';
import { tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { session } from '../net/session.js';
import { copy, linkField } from './link.js';

/** @param {import('../types.js').Table} table */
export function embedFold({ table, link_key }) {
  const input = linkField('');
  input.setAttribute('aria-label', t('embedCode.label'));
  /** @param {boolean} transparent */
  function write(transparent) {
    const url = new URL(
      `${tablePath(table)}/embed${transparent ? '?transparent' : ''}#k=${link_key}`,
      session.shareUrl,
    );
    input.value = `<iframe src="${url}" title="${t('board')}" width="640" height="400" style="border:0"></iframe>`;
  }
  write(false);
  const copyButton = button(t('embedCode.copy'), () => copy(input, t('embedCode.copied')));
  return el(
    'details',
    'options embed-code',
    el('summary', {}, t('embedCode.title')),
    toggle(t('embedCode.transparent'), false, write),
    el('div', 'inline-form', input, copyButton),
  );
}
