// Opens a sheet: a dialog that slides over the page. Only one is open at a time. Safari 15 has no <dialog>, so this
// module keeps the focus inside the sheet itself.
import { closeSheet, controlsIn, el, symbolButton } from './dom.js';
import { t } from './text.js';

/**
 * @param {string} title
 * @param {(closed: AbortSignal) => import('./dom.js').Child[]} build
 */
export function openSheet(title, build) {
  closeSheet();
  const open = new AbortController();
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const sheet = el(
    'div',
    { class: 'sheet', role: 'dialog', 'aria-modal': 'true', 'aria-label': title, tabindex: '-1' },
    el('div', 'sheet-head', el('h2', {}, title), symbolButton('×', t('close'), closeSheet)),
    el('div', { class: 'sheet-body', tabindex: '0' }, ...build(open.signal)),
  );
  const backdrop = el('div', 'backdrop', sheet);
  backdrop.addEventListener('click', ({ target }) => target === backdrop && closeSheet());

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === 'Escape') closeSheet();
    if (event.key !== 'Tab') return;
    const controls = event.shiftKey ? controlsIn(sheet).reverse() : controlsIn(sheet);
    const focused = document.activeElement;
    if (focused !== sheet && sheet.contains(focused) && focused !== controls[controls.length - 1]) return;
    event.preventDefault();
    controls[0].focus();
  }
  addEventListener('keydown', onKey, { signal: open.signal });
  // Where it can, a phone's Back button closes the sheet instead of leaving the table.
  const Watcher = Reflect.get(window, 'CloseWatcher');
  if (Watcher) new Watcher({ signal: open.signal }).onclose = closeSheet;
  sheet.addEventListener('close', () => {
    open.abort();
    backdrop.remove();
    document.body.classList.remove('with-sheet');
    opener?.focus({ preventScroll: true });
  });
  document.body.append(backdrop);
  document.body.classList.add('with-sheet');
  sheet.focus({ preventScroll: true });
}
