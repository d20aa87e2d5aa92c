// The card for someone who opens a link that moves a seat to them.
import { setSaved, getSaved } from '../app/device.js';
import { button, el } from '../app/dom.js';
import { t } from '../app/text.js';

/** @param {import('./view.js').TableView} view */
export function passCard(view) {
  function putAway() {
    history.replaceState(null, '', location.pathname);
    view.route.pass = null;
    view.changed.emit();
  }
  // It takes a tap, so that a chat app's preview of the link cannot use the pass up.
  async function sit() {
    const seated = await view.ask('use_pass', { pass: view.route.pass ?? '' });
    if (seated && !getSaved('name'))
      setSaved('name', seated.seats[seated.you === 'north' ? 'north' : 'south']?.name ?? '');
    if (seated || view.live.current) putAway();
  }
  return [
    el('h2', {}, t('pass.title')),
    el('p', 'quiet', t('pass.text')),
    el('div', 'actions', button(t('action.takeSeat'), sit, 'button main'), button(t('action.watch'), putAway)),
  ];
}
