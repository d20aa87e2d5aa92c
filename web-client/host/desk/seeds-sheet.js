// The sheet in which the host puts a knockout's seeds in order. Each change is saved at once.
import { optionsOf } from '../../app/choice-fields.js';
import { el, redraw, symbolButton } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t } from '../../app/text.js';
import { guestName } from '../../event/words.js';
import { form } from '../elements.js';
import { guestOptions } from './guest-order.js';

/** @import { DeskModel } from './model.js' */

/** @param {DeskModel} model */
const candidates = ({ desk }) => desk.guests.filter(({ status }) => status !== 'removed' && status !== 'left');

/**
 * The seeded guests who may still play, strongest first.
 * @param {DeskModel} model
 */
export function seedsOf(model) {
  const guests = candidates(model);
  return model.desk.settings.seeds.flatMap((seed) => guests.find(({ guest }) => guest === seed) ?? []);
}

/** @param {DeskModel} model */
export function openSeeds(model) {
  const [list, menu] = [el('ol', 'desk-seeds'), el('select', { required: true })];
  const numbers = () => seedsOf(model).map(({ guest }) => guest);
  /** @param {number} guest */
  const without = (guest) => numbers().filter((seed) => seed !== guest);
  /** @type {(guest: number, index: number) => unknown} */
  function moveTo(guest, index) {
    const others = without(guest);
    return model.configure({ seeds: [...others.slice(0, index), guest, ...others.slice(index)] });
  }

  /** @type {(seed: import('../../types.js').Named, index: number) => HTMLElement} */
  function row(seed, index) {
    const name = guestName(seed);
    return el(
      'li',
      {},
      el('span', 'host-badge', `${index + 1}`),
      el('bdi', {}, name),
      index > 0 && symbolButton('↑', t('seeds.up', { name }), () => moveTo(seed.guest, index - 1)),
      symbolButton('×', t('seeds.remove', { name }), () => model.configure({ seeds: without(seed.guest) })),
    );
  }

  function draw() {
    const seeds = seedsOf(model);
    const options = guestOptions(candidates(model).filter((guest) => !seeds.includes(guest)));
    redraw(
      list,
      seeds.map(({ guest, name }) => [guest, name]),
      () => seeds.map(row),
    );
    // The menu is redrawn as guests arrive, so restore what the host had chosen.
    const chosen = menu.value;
    redraw(menu, options, () => optionsOf(options));
    menu.value = options.some(([value]) => value === chosen) ? chosen : '';
  }

  const add = () => moveTo(Number(menu.value), Infinity);
  model.openLiveSheet(t('seeds.open'), draw, [
    el('p', 'quiet', t('seeds.text')),
    form('host-stack', add, field(t('seeds.next'), menu), el('button', 'button main', t('seeds.add'))),
    list,
  ]);
}
