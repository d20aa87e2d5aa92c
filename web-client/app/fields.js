// Labelled form controls.
import { ask } from '../net/session.js';
import { getSaved } from './device.js';
import { el } from './dom.js';
import { t } from './text.js';

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => el('label', 'field', el('span', {}, label), control);

/** The person's name. It also saves itself in a pause, since a game may begin while they type. */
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
