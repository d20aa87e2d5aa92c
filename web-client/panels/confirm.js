// Asks before doing something that cannot be undone.
import { button, el } from '../app/dom.js';
import { closeSheet, openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';

/** @type {(action: string, consequence: string, act: () => unknown) => void} */
export function confirmFirst(action, consequence, act) {
  function agree() {
    closeSheet();
    act();
  }
  openSheet(action, () => [
    el('p', {}, consequence),
    el('div', 'actions', button(t('action.cancel'), closeSheet), button(action, agree, 'button grave')),
  ]);
}
