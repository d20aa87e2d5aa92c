// A form for pasting a link. A link that was made at another address of this server would lead nowhere if opened.
import { el } from '../app/dom.js';
import { inlineForm } from '../app/fields.js';
import { t } from '../app/text.js';
import { followLink } from '../home/pasted-link.js';

/** @param {string} label */
export function pasteForm(label) {
  const submit = el('button', 'button', t('home.go'));
  const form = inlineForm(label, { required: true }, submit, (input) => followLink(input.value));
  form.classList.add('paste-form');
  return form;
}
