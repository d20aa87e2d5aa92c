// The card shown to someone who opens a seat pass, which is a link that moves a seat to their device.
import { getSaved, setSaved } from '../app/device.js';
import { button, el } from '../app/dom.js';
import { t } from '../app/text.js';

/** @param {import('./view.js').TableView} view */
export function passCard(view) {
  function dismiss() {
    history.replaceState(null, '', location.pathname);
    view.route.pass = null;
    view.changed.emit();
  }
  // The pass is used only on a tap, so that a chat app's preview of the link cannot use it up.
  async function sit() {
    const seated = await view.ask('use_pass', { pass: view.route.pass ?? '' });
    if (seated && !getSaved('name'))
      setSaved('name', seated.seats[seated.you === 'north' ? 'north' : 'south']?.name ?? '');
    if (seated || view.live.current) dismiss();
  }
  return [
    el('h2', {}, t('pass.title')),
    el('p', 'quiet', t('pass.text')),
    el('div', 'actions', button(t('action.takeSeat'), sit, 'button main'), button(t('action.watch'), dismiss)),
  ];
}
