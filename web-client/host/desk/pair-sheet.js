// The sheet in which the host pairs two guests by hand.
import { optionsOf } from '../../app/choice-fields.js';
import { closeSheet, el } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { textForFormat } from '../../event/formats/index.js';
import { openSheet } from '../../app/sheet.js';
import { form } from '../elements.js';
import { guestOptions } from './guest-order.js';

/**
 * @param {import('./model.js').DeskModel} model
 * @param {number} [first]
 */
export function openPairing(model, first) {
  const free = model.desk.guests.filter(({ status }) =>
    ['waiting', 'called', 'chatting', 'resting', 'out'].includes(status),
  );

  const menu = () => el('select', { required: true }, ...optionsOf(guestOptions(free)));
  const [south, north] = [menu(), menu()];
  south.value = `${first ?? ''}`;

  async function pair() {
    if (south.value === north.value) return void toast(t('pair.same'));
    if (!(await model.act('pair', { south: Number(south.value), north: Number(north.value) }))) return;
    closeSheet();
    toast(t('pair.done'));
  }

  openSheet(t('pair.open'), () => [
    el('p', 'quiet', textForFormat(model.event, 'pair.text')),
    free.length < 2
      ? el('p', {}, t('pair.tooFew'))
      : form(
          'host-stack',
          pair,
          field(t('pair.south'), south),
          field(t('pair.north'), north),
          el('button', 'button main', t('pair.confirm')),
        ),
  ]);
}
