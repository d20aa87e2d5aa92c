// The sheet in which the host ticks off expected guests who have come without phones, such as a whole class.
import { button, closeSheet, el, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { openSheet } from '../../app/sheet.js';
import { t } from '../../app/text.js';
import { guestName } from '../../event/words.js';
import { form } from '../elements.js';
import { inNameOrder } from './guest-order.js';

/** @import { DeskModel } from './model.js' */

/** Each guest takes a request, and the server allows a connection 50 a second. */
const GAP_MS = 25;

/** @param {DeskModel} model */
export const expectedGuests = ({ desk }) => desk.guests.filter(({ status }) => status === 'expected');

/** @param {DeskModel} model */
export function openRegister(model) {
  // The rows stay as they are while the sheet is open, so that no name moves from under the host's finger.
  const rows = inNameOrder(expectedGuests(model)).map((guest) => ({
    guest,
    tick: el('input', { type: 'checkbox' }),
  }));
  const ticked = () => rows.filter(({ tick }) => tick.checked);
  const allTicked = () => ticked().length === rows.length;
  const submit = el('button', { class: 'button' });
  const toggle = button('', () => {
    const checked = !allTicked();
    for (const { tick } of rows) tick.checked = checked;
    draw();
  });

  function draw() {
    const count = ticked().length;
    setText(toggle, t(allTicked() ? 'register.none' : 'register.all'));
    setText(submit, t('register.confirm', { count }));
    submit.disabled = count === 0;
    submit.classList.toggle('main', count > 0);
  }

  async function bringIn() {
    const here = ticked();
    for (const { guest } of here) {
      // Someone may have joined by phone, or been removed by a co-host, since the sheet opened.
      if (model.guest(guest.guest)?.status !== 'expected') continue;
      if (!(await model.act('bring_in', { guest: guest.guest }))) return;
      await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    }
    toast(t('register.done', { count: here.length }));
    if (submit.isConnected) closeSheet();
  }

  const items = rows.map(({ guest, tick }) =>
    el('li', {}, el('label', {}, tick, el('span', 'host-row-title', guestName(guest)))),
  );
  const list = el('ul', 'desk-preview', ...items);
  list.onchange = draw;
  draw();
  openSheet(t('register.open'), () => [
    form('host-stack', bringIn, el('p', 'quiet', t('register.text')), toggle, list, el('div', 'host-submit', submit)),
  ]);
}
