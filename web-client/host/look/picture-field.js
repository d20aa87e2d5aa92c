// The control for one of an evening's pictures: what it is now, and buttons to choose another or remove it.
import { button, el, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { logoImage } from '../../event/look.js';
import { explainToHost } from '../words.js';
import { PICTURE_TYPES, pngFrom } from './picture.js';

/**
 * @param {import('../desk/model.js').DeskModel} model
 * @param {'logo' | 'sponsor_logo'} picture
 * @returns {import('../desk/page.js').Panel}
 */
export function pictureField(model, picture) {
  const preview = logoImage(t(`look.${picture}.description`));
  const picker = el('input', { type: 'file', accept: PICTURE_TYPES.join(), hidden: true });
  const choose = button('', () => picker.click());
  const remove = button(t('picture.remove'), () => save(null));
  const errorLine = el('p', { class: 'host-error', role: 'alert' });

  /** @param {string | null} png */
  async function save(png) {
    const answer = await model.request('set_picture', { picture, png });
    if (answer.type === 'error') return setText(errorLine, explainToHost(answer));
    setText(errorLine, '');
    toast(t('deskSettings.saved'));
    // The button that removes a picture is about to be hidden.
    if (document.activeElement === remove) choose.focus();
  }

  picker.onchange = async () => {
    const file = picker.files?.[0];
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = '';
    if (!file) return;
    setText(errorLine, '');
    choose.setAttribute('aria-busy', 'true');
    try {
      await save(await pngFrom(file));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      setText(errorLine, error.message);
    } finally {
      choose.removeAttribute('aria-busy');
    }
  };

  return {
    element: el(
      'fieldset',
      'host-options look-picture-field',
      el('legend', {}, t(`picture.${picture}`)),
      preview.element,
      el('div', 'actions', choose, remove, picker),
      errorLine,
    ),
    draw() {
      const path = model.event[picture];
      preview.show(path);
      setText(choose, t(path ? 'picture.replace' : 'picture.choose'));
      remove.hidden = !path;
    },
  };
}
