// Form controls that offer a choice. They are apart from fields.js, because a first game does not load them.
import { el } from './dom.js';
import { field } from './fields.js';

/** @type {(options: string[][]) => HTMLOptionElement[]} */
export const optionsOf = (options) => options.map(([value, text]) => el('option', { value }, text));

/** @type {(label: string, checked: boolean, change: (checked: boolean) => void) => HTMLElement} */
export function toggle(label, checked, change) {
  const input = el('input', { type: 'checkbox', role: 'switch', checked });
  input.onchange = () => change(input.checked);
  return field(label, input);
}
