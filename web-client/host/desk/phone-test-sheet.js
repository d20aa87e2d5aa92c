// The sheet that tests whether a phone can reach the server, and suggests what to try if it cannot.
import { optionsOf } from '../../app/choice-fields.js';
import { el, redraw, setText } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { joinLink } from '../../event/join-link.js';
import { foldedSection, stackedField, withHint } from '../elements.js';
import { hideDoorCode, qrWithWarning } from './qr-links.js';

const REMEDIES = /** @type {const} */ (['wifi', 'address', 'firewall', 'hotspot']);

/** @param {import('./model.js').DeskModel} model */
export function openPhoneTest(model) {
  const code = el('div');
  const outcome = el('p', { role: 'status' });
  const select = el('select');
  const choice = withHint(stackedField(t('test.address'), select), t('test.address.hint'));
  select.onchange = async () => {
    if (!(await model.configure({ address: select.value }))) select.value = model.event.share_url ?? '';
  };
  let testsBefore = 0;

  function draw() {
    const { addresses, tests } = model.desk;
    const { url } = joinLink(model.event);
    // Count only the tests of this address. The server's count also starts again when it restarts.
    const addressChanged = redraw(code, url, () => [qrWithWarning(`${url}#test`, t('test.qr'))]);
    if (addressChanged || tests < testsBefore) testsBefore = tests;
    if (redraw(select, [addresses, url], () => optionsOf(addresses.map((address) => [address, address])))) {
      select.value = model.event.share_url ?? '';
    }
    choice.hidden = addresses.length < 2;
    outcome.className = `desk-outcome ${tests > testsBefore ? 'host-good' : 'quiet'}`;
    setText(outcome, t(tests > testsBefore ? 'test.passed' : 'test.waiting'));
  }

  const remedies = REMEDIES.map((remedy) => el('li', {}, t(`test.remedy.${remedy}`)));
  const help = foldedSection(t('test.remedies'), el('ol', 'tips', ...remedies));
  model.openLiveSheet(t('test.title'), draw, [el('p', {}, t('test.text')), code, outcome, choice, help], hideDoorCode);
}
