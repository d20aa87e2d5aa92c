// Opens a sheet that asks for confirmation before an action that cannot be undone.
import { button, closeSheet, el } from './dom.js';
import { openSheet } from './sheet.js';
import { t } from './text.js';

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
