// The sheet that adds bots as guests: one to fill an odd seat, or many for a rehearsal.
import { optionsOf } from '../../app/choice-fields.js';
import { button, closeSheet, el } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { levelName, LEVELS } from '../../coach/bots.js';
import { confirmFirst } from '../../app/confirm.js';
import { openSheet } from '../../app/sheet.js';
import { withHint } from '../elements.js';

const DEFAULT_LEVEL = 2;
const REHEARSAL_SIZES = [6, 12, 24, 50, 100];
const DEFAULT_REHEARSAL_SIZE = 12;

/** @type {(values: number[], nameOf: (value: number) => string, chosen: number) => HTMLSelectElement} */
function menu(values, nameOf, chosen) {
  const select = el('select', {}, ...optionsOf(values.map((value) => [`${value}`, nameOf(value)])));
  select.value = `${chosen}`;
  return select;
}

/** @param {import('./model.js').DeskModel} model */
export function openBots(model) {
  const level = menu(LEVELS, (each) => t('level.titled', { level: each, name: levelName(each) }), DEFAULT_LEVEL);
  const size = menu(REHEARSAL_SIZES, String, DEFAULT_REHEARSAL_SIZE);
  const present = model.desk.guests.filter((guest) => guest.level && guest.status !== 'removed').length;

  /** @param {number} count */
  async function add(count) {
    if (!(await model.act('add_bots', { count, level: Number(level.value) }))) return;
    closeSheet();
    toast(t('deskBots.added', { count }));
  }
  const removal = t('deskBots.remove', { count: present });
  const remove = () => confirmFirst(removal, t('deskBots.remove.warning'), () => model.act('remove_bots'));

  openSheet(t('deskBots.open'), () => [
    withHint(field(t('deskBots.level'), level), t('deskBots.screens')),
    el('div', {}, el('h3', {}, t('deskBots.odd')), el('p', 'quiet', t('deskBots.odd.text'))),
    button(t('deskBots.addOne'), () => add(1), 'button main'),
    el('div', {}, el('h3', {}, t('deskBots.rehearse')), el('p', 'quiet', t('deskBots.rehearse.text'))),
    field(t('deskBots.count'), size),
    button(t('deskBots.addMany'), () => add(Number(size.value))),
    present > 0 && button(removal, remove, 'text-button'),
  ]);
}
