// Asks how a file that is not UTF-8 was saved. Each answer is one tap, and shows some of the file's own words.
import { button, el, fill } from '../app/dom.js';
import { t, tryText } from '../app/text.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';
import { encodingSamples } from './encoding-samples.js';

addWordsAndStyles({}, 'encodings');

/** @param {(encoding: string) => unknown} chosen */
export function encodingChoice(chosen) {
  const element = el('div', { class: 'encodings', tabindex: '-1' });
  /** @type {ReturnType<typeof encodingSamples>} */
  let readings = [];
  let line = 0;

  function offer() {
    const options = readings.map(({ encoding, sample }) => {
      const option = button('', () => settle(encoding));
      option.append(el('bdi', {}, sample), ' ', el('small', {}, tryText(`encoding.${encoding}`)));
      return option;
    });
    fill(element, [el('p', { role: 'alert' }, t('encoding.ask', { line })), el('div', 'encodings-list', ...options)]);
    element.append(el('p', 'quiet', t('encoding.otherwise', { line })));
  }

  /** @param {string} encoding */
  function settle(encoding) {
    function change() {
      offer();
      element.focus();
    }
    const said = t('encoding.chosen', { name: tryText(`encoding.${encoding}`) });
    fill(element, [el('p', 'quiet', said, ' ', button(t('encoding.change'), change, 'text-button'))]);
    // The button that had the focus has gone.
    element.focus();
    return chosen(encoding);
  }

  return {
    element,
    clear: () => fill(element, []),
    /**
     * Says whether there was anything to offer.
     * @param {Uint8Array} bytes
     * @param {number} badLine The first that is not UTF-8.
     */
    ask(bytes, badLine) {
      [readings, line] = [encodingSamples(bytes), badLine];
      if (readings.length) offer();
      return readings.length > 0;
    },
  };
}
