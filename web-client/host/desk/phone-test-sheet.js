// Proves that a phone can reach the server, and helps when it cannot.
import { optionsOf } from '../../app/choice-fields.js';
import { el, redraw, setText } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { joinLink } from '../../event/join-link.js';
import { openSheet } from '../../app/sheet.js';
import { explained, folded, stacked } from '../elements.js';
import { coverDoorCode, honestQr } from './qr-links.js';

const REMEDIES = /** @type {const} */ (['wifi', 'address', 'firewall', 'hotspot']);

/** @param {import('./model.js').Hosting} hosting */
export function openPhoneTest(hosting) {
  const code = el('div');
  const outcome = el('p', { role: 'status' });
  const select = el('select');
  const choice = explained(stacked(t('test.address'), select), t('test.address.hint'));
  select.onchange = async () => {
    if (!(await hosting.configure({ address: select.value }))) select.value = hosting.event.share_url ?? '';
  };
  let testsBefore = 0;

  function draw() {
    const { addresses, tests } = hosting.desk;
    const { url } = joinLink(hosting.event);
    // A test of one address says nothing of another, and the count starts again with the server.
    const moved = redraw(code, url, () => [honestQr(`${url}#test`, t('test.qr'))]);
    if (moved || tests < testsBefore) testsBefore = tests;
    if (redraw(select, [addresses, url], () => optionsOf(addresses.map((address) => [address, address])))) {
      select.value = hosting.event.share_url ?? '';
    }
    choice.hidden = addresses.length < 2;
    outcome.className = `desk-outcome ${tests > testsBefore ? 'host-good' : 'quiet'}`;
    setText(outcome, t(tests > testsBefore ? 'test.passed' : 'test.waiting'));
  }

  openSheet(t('test.title'), (closed) => {
    coverDoorCode(closed);
    hosting.changed.listen(draw, closed);
    draw();
    const remedies = REMEDIES.map((remedy) => el('li', {}, t(`test.remedy.${remedy}`)));
    return [
      el('p', {}, t('test.text')),
      code,
      outcome,
      choice,
      folded(t('test.remedies'), el('ol', 'tips', ...remedies)),
    ];
  });
}
