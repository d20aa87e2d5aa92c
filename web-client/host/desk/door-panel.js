// The desk's door panel: the QR code that guests scan, the phone test, and links to the wall and the pages to print.
import { button, el, redraw } from '../../app/dom.js';
import { eventPath } from '../../app/router.js';
import { t } from '../../app/text.js';
import { joinLink } from '../../event/join-link.js';
import { newTabLink } from '../elements.js';
import { copyHidden } from '../../share/copy-hidden.js';
import { qrWithWarning } from './qr-links.js';
import { openPhoneTest } from './phone-test-sheet.js';

/** @param {import('./model.js').DeskModel} model */
export function doorPanel(model) {
  const invitation = el('div', 'desk-invitation');
  const test = button(t('door.test'), () => openPhoneTest(model));
  const tested = el('p', 'host-hint');
  /** @type {HTMLElement} */
  const copyButton = button(t('door.copy'), () => copyHidden(joinLink(model.event).url, copyButton), 'text-button');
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
        newTabLink(t('door.wall'), eventPath(model.code, 'wall')),
        newTabLink(t('door.print'), eventPath(model.code, 'print')),
      ),
    ),
    draw() {
      const { url, address, code } = joinLink(model.event);
      const testPassed = model.desk.tests > 0;
      redraw(invitation, url, () => [
        qrWithWarning(url, t('join.qr')),
        el('p', 'quiet', t('door.type'), el('span', 'desk-address', address), el('strong', 'code', code)),
      ]);
      const gathering = model.event.phase === 'gathering';
      redraw(tested, [testPassed, gathering], () => [
        testPassed ? el('span', 'host-good', t('door.tested')) : gathering && t('door.untested'),
      ]);
    },
  };
}
