// Puts a record's players, occasion, result and notes into words.
import { joinWithDots, t, tryText } from '../app/text.js';
import { gameName } from '../table/words.js';

/** @import { Seat, Table } from '../types.js' @import { GameRecord, ListedGame, RecordNote } from './read.js' */

/** @type {(game: ListedGame, seat: Seat) => string} */
const playerOf = ({ tags }, seat) => tags[seat] || t(`seat.${seat}`);

/** @param {ListedGame} game */
export const pairOf = (game) => t('list.pair', { south: playerOf(game, 'south'), north: playerOf(game, 'north') });

/**
 * A record's `2025.03.09` as people write it. A date with parts unknown stays as it is.
 * @param {string} date
 */
function dayOf(date) {
  const day = new Date(/^\d{4}\.\d\d\.\d\d$/.test(date) ? `${date.replace(/\./g, '-')}T12:00` : NaN);
  if (Number.isNaN(day.getTime())) return /\d/.test(date) && date;
  return day.toLocaleDateString(undefined, { day: 'numeric', month: 'short', year: 'numeric' });
}

/** @param {ListedGame} game */
export const occasionOf = ({ game, tags: { event, round, date } }) =>
  joinWithDots([gameName(game), event, round && t('record.round', { round }), dayOf(date)]);

/** @param {ListedGame} game */
export function outcomeOf(game) {
  const { result } = game;
  if (!result) return t('record.unfinished');
  return result === 'draw' ? t('result.draw') : t('result.win.named', { name: playerOf(game, result) });
}

/**
 * Makes as much of a table as table/words.js needs to describe a record's moves and ending.
 * @param {GameRecord} record
 */
export function asTable(record) {
  const game = record.games[record.index];
  const seats = { south: { name: playerOf(game, 'south') }, north: { name: playerOf(game, 'north') } };
  const status = record.result || record.reason ? 'over' : 'playing';
  return /** @type {Table} */ (/** @type {unknown} */ ({ ...record, you: null, opponent: 'friend', seats, status }));
}

/** The server's own sentence is used for a kind of note that the catalogue does not know. @param {RecordNote} note */
export function noteText({ kind, message, line, moves, score, text }) {
  const values = {
    line: line ?? 0,
    count: moves ?? 0,
    text: text ?? '',
    score: score ? t('score', { first: score[0], second: score[1] }) : '',
  };
  const further = score && tryText(`record.note.${kind}.score`, values);
  return [tryText(`record.note.${kind}`, values) || message, further].filter(Boolean).join(' ');
}
