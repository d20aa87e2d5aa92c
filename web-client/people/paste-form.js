// A box for a link that was made at another address of this server, where opening it would lead nowhere.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import { followLink } from '../home/pasted-link.js';

/** @param {string} label */
export function pasteForm(label) {
  const input = el('input', { required: true, autocomplete: 'off', placeholder: label, 'aria-label': label });
  const form = el('form', 'inline-form paste-form', input, el('button', 'button', t('home.go')));
  form.onsubmit = (event) => {
    event.preventDefault();
    followLink(input.value);
  };
  return form;
}
