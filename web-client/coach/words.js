// What the coach knows, in plain words and in each game's own word for its stones.
import { t, tryText } from '../app/text.js';
import boardWords from '../catalogues/en/boards.js';
import words from '../catalogues/en/coach.js';
import { bringIn } from '../panels/prepare.js';
import { about, other, pieces } from '../table/words.js';

/** @import { Seat, TableOutline } from '../types.js' @import { Reason, Value, Verdict } from './study.js' */

bringIn({ ...boardWords, ...words });

/** Beyond this, a value is no lead in stones, but a win or a loss that search has seen to the end. */
export const DECIDED = 290;

/** @param {number} value */
const sizeOf = (value) => Math.round(Math.abs(value));

/** @param {Value} value */
function outlookOf({ value, exact }) {
  if (Math.abs(value) > DECIDED) return exact ? 'forced' : 'likely';
  if (!sizeOf(value)) return exact ? 'draw' : 'even';
  return exact ? 'proved' : 'lead';
}

/**
 * Short enough for a pit: "+4", "−2", "0" or "Win", after "~" if it is an estimate.
 * @param {Value} worth
 */
export function shortValue({ value, exact }) {
  const size = sizeOf(value);
  const figure = size ? `${value > 0 ? '+' : '−'}${size}` : '0';
  const text = size > DECIDED ? t(value > 0 ? 'value.short.win' : 'value.short.loss') : figure;
  return exact ? text : t('value.short.estimate', { value: text });
}

/**
 * What a move is worth to its maker: "Wins by 4 with best play."
 * @type {(game: string, worth: Value) => string}
 */
export function valueText(game, worth) {
  const count = sizeOf(worth.value);
  const key = `value.${outlookOf(worth)}`;
  return tryText(key) || tryText(`${key}.${worth.value > 0 ? 'up' : 'down'}`, { count, pieces: pieces(game, count) });
}

/**
 * Who stands better, from a value for `seat`: "Ama wins by 4 with best play."
 * @type {(table: TableOutline, worth: Value, seat?: Seat) => string}
 */
export function standingText(table, worth, seat = 'south') {
  const count = sizeOf(worth.value);
  const key = `standing.${outlookOf(worth)}`;
  const leader = worth.value > 0 ? seat : other(seat);
  return tryText(key) || about(table, leader, key, { count, pieces: pieces(table.game, count) });
}

/**
 * What a move does: "It captures 5 seeds."
 * @type {(game: string, reason: Reason) => string}
 */
export const reasonText = (game, { kind, stones }) =>
  tryText(`why.${kind}`, { pieces: pieces(game, stones) }) || t('why.quiet');

/**
 * What a move lost: "That move cost you 4 stones." Empty if it lost nothing worth telling.
 * @type {(table: TableOutline, verdict: Verdict) => string}
 */
export function costText(table, { by, value, cost, exact }) {
  const count = sizeOf(cost);
  const before = by === 'south' ? value : -value;
  const [wasWon, isLost] = [before > DECIDED, before - cost < -DECIDED];
  if (!count || before < -DECIDED || before - cost > DECIDED) return '';
  const key = isLost ? 'lost' : wasWon ? 'missed' : exact ? 'exact' : 'estimate';
  return about(table, by, `cost.${key}`, { pieces: pieces(table.game, count) });
}
