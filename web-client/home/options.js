// The clock and the other options of a new table. They load when their fold is first opened.
import { optionsOf, toggle } from '../app/choice-fields.js';
import { el } from '../app/dom.js';
import { field } from '../app/fields.js';
import { t } from '../app/text.js';
import { clockName } from '../table/words.js';
import { STRANGERS_CLOCK } from './page.js';

/** @type {(minutes: number, secondsEachTurn: number) => import('../types.js').TimeControl} */
const clockOf = (minutes, secondsEachTurn) => ({ initial_ms: minutes * 60_000, increment_ms: secondsEachTurn * 1000 });

const CLOCKS = [clockOf(1, 2), clockOf(3, 2), clockOf(5, 3), STRANGERS_CLOCK];
const SEATS = /** @type {const} */ (['south', 'north', 'random']);

/**
 * Controls that write into `wishes`.
 * @param {import('./page.js').TableOptions} wishes
 */
export function optionFields(wishes) {
  const clocks = CLOCKS.map((each, index) => [`${index}`, clockName(each)]);
  const clock = el('select', {}, ...optionsOf([['', t('clock.none')], ...clocks]));
  clock.onchange = () => (wishes.clock = clock.value ? CLOCKS[Number(clock.value)] : null);
  const seat = el('select', {}, ...optionsOf(SEATS.map((each) => [each, t(`options.starts.${each}`)])));
  seat.onchange = () => (wishes.seat = SEATS[seat.selectedIndex]);
  return [
    field(t('options.clock'), clock),
    field(t('options.starts'), seat),
    toggle(t('options.landings'), true, (checked) => (wishes.show_landings = checked)),
    toggle(t('options.listed'), false, (checked) => (wishes.listed = checked)),
    el('p', 'quiet', t('options.strangers')),
  ];
}
