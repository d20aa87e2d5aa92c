// Pairing two guests by hand.
import { optionsOf } from '../../app/choice-fields.js';
import { closeSheet, el } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { textFor } from '../../event/formats/index.js';
import { guestName } from '../../event/words.js';
import { openSheet } from '../../app/sheet.js';
import { form } from '../elements.js';

const alphabet = new Intl.Collator(undefined, { numeric: true });

/** @type {<Guest extends import('../../event/types.js').Named>(guests: Guest[]) => Guest[]} */
export const inNameOrder = (guests) =>
  [...guests].sort((a, b) => alphabet.compare(a.name, b.name) || a.guest - b.guest);

/**
 * @param {import('./model.js').Hosting} hosting
 * @param {number} [first]
 */
export function openPairing(hosting, first) {
  const free = hosting.desk.guests.filter(({ status }) =>
    ['waiting', 'called', 'chatting', 'resting', 'out'].includes(status),
  );
  const options = inNameOrder(free).map((guest) => [
    `${guest.guest}`,
    t('pair.option', { name: guestName(guest), number: guest.guest }),
  ]);
  const menu = () => el('select', { required: true }, ...optionsOf([['', t('pair.choose')], ...options]));
  const [south, north] = [menu(), menu()];
  south.value = `${first ?? ''}`;

  async function pair() {
    if (south.value === north.value) return void toast(t('pair.same'));
    if (!(await hosting.act('pair', { south: Number(south.value), north: Number(north.value) }))) return;
    closeSheet();
    toast(t('pair.done'));
  }

  openSheet(t('pair.open'), () => [
    el('p', 'quiet', textFor(hosting.event, 'pair.text')),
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
