// Names that wait for the host before others see them.
import { button, closeSheet, el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { guestName } from '../../event/words.js';
import { openSheet } from '../../app/sheet.js';
import { openGuest } from './guest-sheet.js';

/** @import { Hosting } from './model.js' */

/** The most that one request may name. */
const AT_ONCE = 500;

/** @param {Hosting} hosting */
export const unapproved = ({ desk }) =>
  desk.guests.filter(
    ({ approved, hidden, name, status }) => !approved && !hidden && name && status !== 'removed' && status !== 'left',
  );

/** @param {Hosting} hosting */
export function openApprovals(hosting) {
  /** @param {number[]} guests */
  async function approve(guests) {
    while (guests.length) if (!(await hosting.act('approve', { guests: guests.splice(0, AT_ONCE) }))) return;
  }

  const list = el('ul', 'host-stack');
  const all = el('div', 'actions');
  function draw() {
    const waiting = unapproved(hosting).map(({ guest, name }) => ({ guest, name }));
    if (!waiting.length) closeSheet();
    // Only the names on show, and not one that arrives during the tap.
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
          button(t('approve.other'), () => openGuest(hosting, each.guest), 'text-button'),
          button(t('approve.one'), () => approve([each.guest])),
        ),
      ),
    );
  }
  openSheet(t('approve.title'), (closed) => {
    hosting.changed.listen(draw, closed);
    draw();
    return [el('p', 'quiet', t('approve.text')), list, all];
  });
}
