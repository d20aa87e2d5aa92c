// Form controls with their labels.
import { ask } from '../net/session.js';
import { getSaved } from './device.js';
import { el } from './dom.js';
import { t } from './text.js';

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => el('label', 'field', el('span', {}, label), control);

/**
 * A text box with a button beside it. The label is shown inside the box.
 * @param {string} label
 * @param {Record<string, string | boolean>} attributes Further attributes of the box.
 * @param {HTMLElement} submitButton
 * @param {(input: HTMLInputElement) => unknown} submit
 */
export function inlineForm(label, attributes, submitButton, submit) {
  const input = el('input', { autocomplete: 'off', placeholder: label, 'aria-label': label, ...attributes });
  const form = el('form', 'inline-form', input, submitButton);
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(input);
  };
  return form;
}

/** The field for the person's name. It also saves when typing pauses, because a game may begin meanwhile. */
export function nameField() {
  const input = el('input', { autocomplete: 'nickname', enterkeyhint: 'done', placeholder: t('name.optional') });
  let sent = (input.value = getSaved('name'));
  let pause = 0;
  async function save() {
    clearTimeout(pause);
    if (input.value !== sent && !(await ask('rename', { name: (sent = input.value) }))) sent = getSaved('name');
  }
  input.oninput = () => {
    clearTimeout(pause);
    pause = setTimeout(save, 800);
  };
  input.onchange = async () => {
    const typed = input.value;
    const renamed = await ask('rename', { name: (sent = typed) });
    if (renamed && input.value === typed) sent = input.value = renamed.name;
  };
  return { save, element: field(t('name.label'), input) };
}
