// The kinds of control that a setting can have. Each takes its words from the catalogue, under `setting.KEY`.
import { optionsOf } from '../../app/choice-fields.js';
import { el, redraw } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { tryText } from '../../app/text.js';
import { stackedField, withHint } from '../elements.js';

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {() => unknown} read Throws a `RangeError`, with a message for the host, if the input is not valid.
 * @property {(value: any) => void} write
 * @property {boolean} [typed] The host typed its value, so it stays in the control if the server refuses it.
 */

/** @param {string} key */
const labelOf = (key) => tryText(`setting.${key}`);
/** @param {string} key */
const hintOf = (key) => tryText(`setting.${key}.hint`);

/** @type {(key: string, offered: () => unknown[], nameOf: (value: any) => string) => Control} */
export function menu(key, offered, nameOf) {
  const select = el('select');
  return {
    element: withHint(field(labelOf(key), select), hintOf(key)),
    read: () => JSON.parse(select.value),
    write(value) {
      // Another client may have chosen something that is not offered here.
      const named = new Map([...offered(), value].map((each) => [nameOf(each), JSON.stringify(each)]));
      const options = [...named].map(([name, each]) => [each, name]);
      redraw(select, options, () => optionsOf(options));
      select.value = JSON.stringify(value);
    },
  };
}

/** @type {(key: string) => Control} */
export function onOrOff(key) {
  const input = el('input', { type: 'checkbox', role: 'switch' });
  const element = withHint(field(labelOf(key), input), hintOf(key));
  element.classList.add('host-switch');
  return { element, read: () => input.checked, write: (value) => (input.checked = value) };
}

/**
 * Radio buttons. Each is explained by `setting.KEY.VALUE.hint`.
 * @type {<Value>(key: string, values: readonly Value[], nameOf: (value: Value) => string) => Control}
 */
export function oneOf(key, values, nameOf) {
  const inputs = values.map(() => el('input', { type: 'radio', name: key }));
  const options = values.map((value, index) =>
    el(
      'label',
      'host-option',
      inputs[index],
      el('span', {}, el('strong', {}, nameOf(value)), el('span', 'host-hint', tryText(`setting.${key}.${value}.hint`))),
    ),
  );
  return {
    element: el('fieldset', 'host-options', el('legend', {}, labelOf(key)), ...options),
    read: () => values[inputs.findIndex(({ checked }) => checked)],
    write: (value) => inputs.forEach((input, index) => (input.checked = values[index] === value)),
  };
}

/**
 * A box to type in. Its placeholder is `setting.KEY.example`.
 * @param {string} key
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(text: string) => unknown} parse It calls `refuse` if the text is not valid.
 * @param {(value: any) => string} print
 * @returns {Control}
 */
export function textBox(key, input, parse, print = (value) => `${value ?? ''}`, layout = stackedField) {
  input.placeholder = tryText(`setting.${key}.example`);
  return {
    element: withHint(layout(labelOf(key), input), hintOf(key)),
    typed: true,
    read: () => parse(input.value.trim()),
    write: (value) => (input.value = print(value)),
  };
}

/**
 * Rejects what the host typed, with the message `setting.KEY.wrong`.
 * @type {(key: string, values?: Record<string, number>) => never}
 */
export function refuse(key, values) {
  throw new RangeError(tryText(`setting.${key}.wrong`, values));
}
