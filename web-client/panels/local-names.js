// The sheet in which two people who share a device give their names. The names never leave the device.
import { getSaved, localNamesAt, saveLocalNames } from '../app/device.js';
import { closeSheet, el } from '../app/dom.js';
import { field } from '../app/fields.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { SEATS } from '../table/words.js';

const LONGEST_NAME = '24';

/** @param {string} table */
export function openLocalNames(table) {
  // The same two people often play again, so a new table starts from the latest names.
  const names = localNamesAt(table) ?? getSaved('localNames')[0];
  const inputs = SEATS.map((seat) =>
    el('input', { value: names?.[seat] ?? '', maxlength: LONGEST_NAME, autocomplete: 'off' }),
  );
  const form = el(
    'form',
    'local-names',
    ...SEATS.map((seat, index) => field(t(`seat.${seat}`), inputs[index])),
    el('p', 'quiet', t('names.kept')),
    el('button', 'button main', t('names.save')),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const [south, north] = inputs.map(({ value }) => value.trim());
    saveLocalNames({ table, south, north });
    closeSheet();
  };
  openSheet(t('action.names'), () => [form]);
}
