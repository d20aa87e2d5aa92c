// How guests get in: the code to scan, and the three things to do before they arrive.
import { button, el, redraw } from '../../app/dom.js';
import { eventPath } from '../../app/router.js';
import { t } from '../../app/text.js';
import { joinLink } from '../../event/join-link.js';
import { linkBeside } from '../elements.js';
import { copyHidden } from '../../share/copy-hidden.js';
import { honestQr } from './qr-links.js';
import { openPhoneTest } from './phone-test-sheet.js';

/** @param {import('./model.js').Hosting} hosting */
export function doorPanel(hosting) {
  const invitation = el('div', 'desk-invitation');
  const test = button(t('door.test'), () => openPhoneTest(hosting));
  const tested = el('p', 'host-hint');
  /** @type {HTMLElement} */
  const copyButton = button(t('door.copy'), () => copyHidden(joinLink(hosting.event).url, copyButton), 'text-button');
  return {
    element: el(
      'section',
      { class: 'desk-door', 'aria-label': t('desk.tab.door') },
      el('h2', {}, t('door.title')),
      invitation,
      copyButton,
      el(
        'div',
        'host-stack',
        el('div', 'host-setting', test, tested),
        linkBeside(t('door.wall'), eventPath(hosting.code, 'wall')),
        linkBeside(t('door.print'), eventPath(hosting.code, 'print')),
      ),
    ),
    draw() {
      const { url, address, code } = joinLink(hosting.event);
      const proven = hosting.desk.tests > 0;
      redraw(invitation, url, () => [
        honestQr(url, t('join.qr')),
        el('p', 'quiet', t('door.type'), el('span', 'desk-address', address), el('strong', 'code', code)),
      ]);
      const early = hosting.event.phase === 'gathering';
      redraw(tested, [proven, early], () => [
        proven ? el('span', 'host-good', t('door.tested')) : early && t('door.untested'),
      ]);
    },
  };
}
