// The sheet in which the host writes an announcement for the wall and every phone.
import { button, closeSheet, el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { openSheet } from '../../app/sheet.js';
import { form, stackedField, withHint } from '../elements.js';

/** @param {import('./model.js').DeskModel} model */
export function openAnnouncement(model) {
  const showing = model.event.announcement;
  const input = el('textarea', { maxlength: '280', rows: '3', required: true, placeholder: t('announce.example') });
  input.value = showing?.text ?? '';
  /** @param {string} text */
  const announce = async (text) => (await model.act('announce', { text })) && closeSheet();
  openSheet(t('announce.title'), () => [
    form(
      'host-stack',
      () => announce(input.value.replace(/\s+/g, ' ').trim()),
      withHint(stackedField(t('announce.label'), input), t('announce.hint')),
      el(
        'div',
        'actions',
        showing && button(t('announce.clear'), () => announce('')),
        el('button', 'button main', t('announce.send')),
      ),
    ),
  ]);
  input.focus();
}
