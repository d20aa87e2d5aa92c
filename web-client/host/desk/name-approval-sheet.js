// The sheet that lists the guests' names which the host must approve before others see them.
import { button, closeSheet, el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { guestName } from '../../event/words.js';
import { openGuest } from './guest-sheet.js';

/** @import { DeskModel } from './model.js' */

/** The most guests that one request may approve. */
const MOST_PER_REQUEST = 500;

/** @param {DeskModel} model */
export const unapproved = ({ desk }) =>
  desk.guests.filter(
    ({ approved, hidden, name, status }) => !approved && !hidden && name && status !== 'removed' && status !== 'left',
  );

/** @param {DeskModel} model */
export function openApprovals(model) {
  /** @param {number[]} guests */
  async function approve(guests) {
    while (guests.length) if (!(await model.act('approve', { guests: guests.splice(0, MOST_PER_REQUEST) }))) return;
  }

  const list = el('ul', 'host-stack');
  const all = el('div', 'actions');
  function draw() {
    const waiting = unapproved(model).map(({ guest, name }) => ({ guest, name }));
    if (!waiting.length) closeSheet();
    // Approve only the names on the screen, and not one that arrives during the tap.
    const approveAll = () => approve(waiting.map(({ guest }) => guest));
    redraw(all, waiting, () => [
      waiting.length > 1 && button(t('approve.all', { count: waiting.length }), approveAll, 'button main'),
    ]);
    redraw(list, waiting, () =>
      waiting.map((each) =>
        el(
          'li',
          'desk-approval',
          el('strong', {}, guestName(each)),
          button(t('approve.other'), () => openGuest(model, each.guest), 'text-button'),
          button(t('approve.one'), () => approve([each.guest])),
        ),
      ),
    );
  }
  model.openLiveSheet(t('approve.title'), draw, [el('p', 'quiet', t('approve.text')), list, all]);
}
