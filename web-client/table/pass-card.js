// The card for someone who opens a link that moves a seat to them.
import { keep, kept } from '../app/device.js';
import { button, el } from '../app/dom.js';
import { t } from '../app/text.js';

/** @param {import('./visit.js').Visit} visit */
export function passCard(visit) {
  function putAway() {
    history.replaceState(null, '', location.pathname);
    visit.route.pass = null;
    visit.changed.emit();
  }
  // It takes a tap, so that a chat app's preview of the link cannot use the pass up.
  async function sit() {
    const seated = await visit.ask('use_pass', { pass: visit.route.pass });
    if (seated && !kept('name')) keep('name', (seated.seats[seated.you] ?? seated.seats.south).name);
    if (seated || visit.live.current) putAway();
  }
  return [
    el('h2', {}, t('pass.title')),
    el('p', 'quiet', t('pass.text')),
    el('div', 'actions', button(t('action.takeSeat'), sit, 'button main'), button(t('action.watch'), putAway)),
  ];
}
