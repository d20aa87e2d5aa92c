// The print page's controls: which pages to print, how many table cards, and the wifi's name and password.
import { toggle } from '../../app/choice-fields.js';
import { el } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t } from '../../app/text.js';
import { formatOf } from '../../event/formats/index.js';
import { foldedSection, withHint } from '../elements.js';
import { HIGHEST_TABLE } from '../settings/table-numbers.js';

/** @import { HostedEvent } from '../../types.js' */

const FEWEST_CARDS = 4;
const TYPING_PAUSE_MS = 400;

/**
 * How many cards to suggest: one for each table, or for each two guests.
 * @param {HostedEvent} event
 */
function cardsNeeded({ desk, wall }) {
  const guests = desk?.guests.length ?? wall?.counts.guests ?? 0;
  return desk?.settings.tables ?? Math.max(FEWEST_CARDS, Math.ceil(guests / 2), ...(desk?.settings.boards ?? []));
}

/** @type {(input: HTMLInputElement, changed: () => void) => HTMLInputElement} */
function whenTypingPauses(input, changed) {
  let typing = 0;
  input.onchange = changed;
  input.oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(changed, TYPING_PAUSE_MS);
  };
  return input;
}

/** @type {(changed: () => void) => {element: HTMLElement, read: () => PrintOptions['wifi']}} */
export function wifiOptions(changed) {
  const verbatim = { autocomplete: 'off', autocapitalize: 'none', spellcheck: 'false' };
  // These are the longest name and password that wifi allows.
  const [network, password] = ['32', '64'].map((maxlength) =>
    whenTypingPauses(el('input', { ...verbatim, maxlength }), changed),
  );
  let hidden = false;
  return {
    element: foldedSection(
      t('print.wifi'),
      field(t('print.network'), network),
      withHint(field(t('print.password'), password), t('print.password.hint')),
      toggle(t('print.hidden'), hidden, (checked) => {
        hidden = checked;
        changed();
      }),
    ),
    read: () => (network.value ? { network: network.value, password: password.value, hidden } : null),
  };
}

/** @type {(event: HostedEvent, changed: () => void) => {element: HTMLElement, read: () => PrintOptions}} */
export function printOptions(event, changed) {
  const switches = { poster: true, prompts: formatOf(event).casual };
  /** @param {keyof typeof switches} key */
  const option = (key) =>
    toggle(t(`print.${key}`), switches[key], (checked) => {
      switches[key] = checked;
      changed();
    });
  const cards = el('input', { type: 'number', min: '0', max: `${HIGHEST_TABLE}`, value: `${cardsNeeded(event)}` });
  const wifi = wifiOptions(changed);
  return {
    element: el(
      'div',
      'host-stack',
      option('poster'),
      withHint(field(t('print.cards'), whenTypingPauses(cards, changed)), t('print.cards.hint')),
      option('prompts'),
      wifi.element,
    ),
    read: () => ({
      ...switches,
      cards: Math.min(Math.max(Math.floor(Number(cards.value)), 0), HIGHEST_TABLE),
      wifi: wifi.read(),
    }),
  };
}

/** @typedef {{poster: boolean, prompts: boolean, cards: number, wifi: import('./wifi.js').Wifi | null}} PrintOptions */
