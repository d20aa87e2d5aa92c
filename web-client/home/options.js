// The fields for a new table's clock and other options. They load when their fold on the home page is first opened.
import { optionsOf, toggle } from '../app/choice-fields.js';
import { el } from '../app/dom.js';
import { field } from '../app/fields.js';
import { t } from '../app/text.js';
import { clockName } from '../table/words.js';
import { STRANGERS_CLOCK } from './page.js';

/** @type {(minutes: number, secondsEachTurn: number) => import('../types.js').TimeControl} */
const clockOf = (minutes, secondsEachTurn) => ({ initial_ms: minutes * 60_000, increment_ms: secondsEachTurn * 1000 });

/** @type {(days: number) => import('../types.js').TimeControl} */
const daysOf = (days) => ({ initial_ms: days * 86_400_000, increment_ms: 0, days });

/** @type {(import('../types.js').TimeControl | null)[]} */
const CLOCKS = [null, clockOf(1, 2), clockOf(3, 2), clockOf(5, 3), STRANGERS_CLOCK, daysOf(1), daysOf(3), daysOf(7)];
const SEATS = /** @type {const} */ (['south', 'north', 'random']);

/**
 * Builds the field that writes its clock into `options`. It starts at those days for each move, or else at no clock.
 * @type {(options: import('./page.js').TableOptions, days?: number | null) => HTMLElement}
 */
export function clockField(options, days) {
  const clock = el('select', {}, ...CLOCKS.map((each) => el('option', {}, clockName(each))));
  clock.selectedIndex = Math.max(
    0,
    CLOCKS.findIndex((each) => days && each?.days === days),
  );
  options.clock = CLOCKS[clock.selectedIndex];
  clock.onchange = () => (options.clock = CLOCKS[clock.selectedIndex]);
  return field(t('options.clock'), clock);
}

/**
 * Builds controls that write their values into `options`.
 * @param {import('./page.js').TableOptions} options
 */
export function optionFields(options) {
  const seat = el('select', {}, ...optionsOf(SEATS.map((each) => [each, t(`options.starts.${each}`)])));
  seat.onchange = () => (options.seat = SEATS[seat.selectedIndex]);
  return [
    clockField(options),
    field(t('options.starts'), seat),
    toggle(t('options.landings'), true, (checked) => (options.show_landings = checked)),
    toggle(t('options.listed'), false, (checked) => (options.listed = checked)),
    el('p', 'quiet', t('options.strangers')),
  ];
}
