// Labelled form controls.
import { ask } from '../net/session.js';
import { kept } from './device.js';
import { el } from './dom.js';
import { t } from './text.js';

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => el('label', 'field', el('span', {}, label), control);

/** @type {(options: string[][]) => HTMLOptionElement[]} */
export const optionsOf = (options) => options.map(([value, text]) => el('option', { value }, text));

/** @type {(label: string, checked: boolean, change: (checked: boolean) => void) => HTMLElement} */
export function toggle(label, checked, change) {
  const input = el('input', { type: 'checkbox', role: 'switch', checked });
  input.onchange = () => change(input.checked);
  return field(label, input);
}

/** The person's name. It also saves itself in a pause, since a game may begin while they type. */
export function nameField() {
  const input = el('input', { autocomplete: 'nickname', enterkeyhint: 'done', placeholder: t('name.optional') });
  let sent = (input.value = kept('name'));
  let pause = 0;
  async function save() {
    clearTimeout(pause);
    if (input.value !== sent && !(await ask('rename', { name: (sent = input.value) }))) sent = kept('name');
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
