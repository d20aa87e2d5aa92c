// Putting a knockout's seeds in order. Each change is saved as it is made.
import { optionsOf } from '../../app/choice-fields.js';
import { el, redraw, symbolButton } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t } from '../../app/text.js';
import { guestName } from '../../event/words.js';
import { openSheet } from '../../app/sheet.js';
import { form } from '../elements.js';
import { inNameOrder } from './pair-sheet.js';

/** @import { Hosting } from './model.js' */

/** @param {Hosting} hosting */
const candidates = ({ desk }) => desk.guests.filter(({ status }) => status !== 'removed' && status !== 'left');

/** Those who are seeded and may still play, strongest first. @param {Hosting} hosting */
export function seedsOf(hosting) {
  const guests = candidates(hosting);
  return hosting.desk.settings.seeds.flatMap((seed) => guests.find(({ guest }) => guest === seed) ?? []);
}

/** @param {Hosting} hosting */
export function openSeeds(hosting) {
  const [list, menu] = [el('ol', 'desk-seeds'), el('select', { required: true })];
  const numbers = () => seedsOf(hosting).map(({ guest }) => guest);
  /** @param {number} guest */
  const without = (guest) => numbers().filter((seed) => seed !== guest);
  /** @type {(guest: number, index: number) => unknown} */
  function moveTo(guest, index) {
    const others = without(guest);
    return hosting.configure({ seeds: [...others.slice(0, index), guest, ...others.slice(index)] });
  }

  /** @type {(seed: import('../../event/types.js').Named, index: number) => HTMLElement} */
  function row(seed, index) {
    const name = guestName(seed);
    return el(
      'li',
      {},
      el('span', 'host-badge', `${index + 1}`),
      el('bdi', {}, name),
      index > 0 && symbolButton('↑', t('seeds.up', { name }), () => moveTo(seed.guest, index - 1)),
      symbolButton('×', t('seeds.remove', { name }), () => hosting.configure({ seeds: without(seed.guest) })),
    );
  }

  function draw() {
    const seeds = seedsOf(hosting);
    const options = inNameOrder(candidates(hosting).filter((guest) => !seeds.includes(guest))).map((guest) => [
      `${guest.guest}`,
      t('pair.option', { name: guestName(guest), number: guest.guest }),
    ]);
    redraw(
      list,
      seeds.map(({ guest, name }) => [guest, name]),
      () => seeds.map(row),
    );
    // Guests go on arriving while the host chooses.
    const chosen = menu.value;
    redraw(menu, options, () => optionsOf([['', t('pair.choose')], ...options]));
    menu.value = options.some(([value]) => value === chosen) ? chosen : '';
  }

  openSheet(t('seeds.open'), (closed) => {
    hosting.changed.listen(draw, closed);
    draw();
    const add = () => moveTo(Number(menu.value), Infinity);
    return [
      el('p', 'quiet', t('seeds.text')),
      form('host-stack', add, field(t('seeds.next'), menu), el('button', 'button main', t('seeds.add'))),
      list,
    ];
  });
}
