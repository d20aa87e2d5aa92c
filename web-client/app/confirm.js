// Asks before doing something that cannot be undone.
import { button, closeSheet, el } from './dom.js';
import { t } from './text.js';
import { openSheet } from './sheet.js';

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
