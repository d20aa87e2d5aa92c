// The desk's section for the evening's look. It saves each part as it is changed.
import { el, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { t, tryText } from '../../app/text.js';
import { addWordsAndStyles } from '../../app/words-and-styles.js';
import lookWords from '../../catalogues/en/look.js';
import { section } from '../elements.js';
import { menu, textBox } from '../settings/controls.js';
import { explainToHost } from '../words.js';
import { accentControl } from './accent-control.js';
import { pictureField } from './picture-field.js';

/**
 * @import { DeskModel } from '../desk/model.js'
 * @import { Panel } from '../desk/page.js'
 */

addWordsAndStyles(lookWords, 'look');

/** @type {(model: DeskModel, key: 'theme' | 'accent' | 'sponsor', control: import('../settings/controls.js').Control) => Panel} */
function settingField(model, key, { element, read, write }) {
  const errorLine = el('p', { class: 'host-error', role: 'alert' });
  element.append(errorLine);
  let edits = 0;
  let savedEdits = 0;
  element.oninput = () => {
    edits++;
    setText(errorLine, '');
  };
  element.onchange = async () => {
    const submitted = edits;
    try {
      const answer = await model.request('configure', { [key]: read() });
      if (answer.type === 'error') return setText(errorLine, explainToHost(answer));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return setText(errorLine, error.message);
    }
    savedEdits = submitted;
    toast(t('deskSettings.saved'));
    model.refresh();
  };
  return { element, draw: () => edits === savedEdits && write(model.event[key]) };
}

/** @type {(model: DeskModel) => Panel} */
export function lookForm(model) {
  const themes = menu(
    'theme',
    () => [null, 'light', 'dark'],
    (theme) => tryText(`setting.theme.${theme ?? 'device'}`),
  );
  const sponsor = textBox('sponsor', el('input', { maxlength: '80', autocomplete: 'off' }), String);
  const fields = [
    settingField(model, 'theme', themes),
    settingField(model, 'accent', accentControl()),
    pictureField(model, 'logo'),
    settingField(model, 'sponsor', sponsor),
    pictureField(model, 'sponsor_logo'),
  ];
  return {
    element: section(t('look.title'), el('p', 'host-hint', t('look.hint')), ...fields.map(({ element }) => element)),
    draw: () => fields.forEach(({ draw }) => draw()),
  };
}
