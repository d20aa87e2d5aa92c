// Bots as guests: one for the odd seat, or a roomful for a rehearsal.
import { optionsOf } from '../../app/choice-fields.js';
import { button, closeSheet, el } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { levelName, LEVELS } from '../../coach/bots.js';
import { confirmFirst } from '../../app/confirm.js';
import { openSheet } from '../../app/sheet.js';
import { explained } from '../elements.js';

const USUAL_LEVEL = 2;
const ROOMFULS = [6, 12, 24, 50, 100];
const USUAL_ROOMFUL = 12;

/** @type {(values: number[], nameOf: (value: number) => string, chosen: number) => HTMLSelectElement} */
function menu(values, nameOf, chosen) {
  const select = el('select', {}, ...optionsOf(values.map((value) => [`${value}`, nameOf(value)])));
  select.value = `${chosen}`;
  return select;
}

/** @param {import('./model.js').Hosting} hosting */
export function openBots(hosting) {
  const level = menu(LEVELS, (each) => t('level.titled', { level: each, name: levelName(each) }), USUAL_LEVEL);
  const roomful = menu(ROOMFULS, String, USUAL_ROOMFUL);
  const present = hosting.desk.guests.filter((guest) => guest.level && guest.status !== 'removed').length;

  /** @param {number} count */
  async function add(count) {
    if (!(await hosting.act('add_bots', { count, level: Number(level.value) }))) return;
    closeSheet();
    toast(t('deskBots.added', { count }));
  }
  const removal = t('deskBots.remove', { count: present });
  const remove = () => confirmFirst(removal, t('deskBots.remove.warning'), () => hosting.act('remove_bots'));

  openSheet(t('deskBots.open'), () => [
    explained(field(t('deskBots.level'), level), t('deskBots.screens')),
    el('div', {}, el('h3', {}, t('deskBots.odd')), el('p', 'quiet', t('deskBots.odd.text'))),
    button(t('deskBots.addOne'), () => add(1), 'button main'),
    el('div', {}, el('h3', {}, t('deskBots.rehearse')), el('p', 'quiet', t('deskBots.rehearse.text'))),
    field(t('deskBots.count'), roomful),
    button(t('deskBots.addMany'), () => add(Number(roomful.value))),
    present > 0 && button(removal, remove, 'text-button'),
  ]);
}
