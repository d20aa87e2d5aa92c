// The control for the accent: a colour picker, and a box for a brand colour's code.
import { el } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t } from '../../app/text.js';
import { refuse, textBox } from '../settings/controls.js';

/** What the picker shows while there is no accent. It is the dark theme's --gold. */
const USUAL_ACCENT = '#f3b84f';

/** @param {string} text */
function parseAccent(text) {
  if (!text) return null;
  const [, digits] = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.toLowerCase()) ?? refuse('accent');
  return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

/** @returns {import('../settings/controls.js').Control} */
export function accentControl() {
  const code = el('input', { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
  const picker = el('input', { type: 'color', 'aria-label': t('setting.accent.pick') });
  picker.oninput = () => (code.value = picker.value);
  const control = textBox('accent', code, parseAccent, undefined, (label) =>
    el('div', 'look-accent', field(label, code), picker),
  );
  return {
    ...control,
    write(accent) {
      control.write(accent);
      picker.value = accent ?? USUAL_ACCENT;
    },
  };
}
