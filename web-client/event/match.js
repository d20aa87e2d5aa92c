// What a meeting of several games needs: who has which seat in each game, and how a match stands.
import { t } from '../app/text.js';
import { guestName, otherSeat, scoreLine } from '../table/words.js';

/** @import { Meeting, Seat } from '../types.js' */

/**
 * Gives the meeting's side that has a table's seat in one of its games. The guests swap seats after each game.
 * @type {(seat: Seat, game: number) => Seat}
 */
export const sideAt = (seat, game) => (game % 2 ? seat : otherSeat(seat));

/**
 * Such as "Game 2 of 5", or '' if the meeting has only one.
 * @type {(number: number, games: number) => string}
 */
export const gameOfText = (number, games) => (games > 1 ? t('meeting.gameOf', { number, games }) : '');

/**
 * Says who leads a match, or gives '' until someone has won a game. The guest numbered `reader` is called "you".
 * @type {(match: Pick<Meeting, 'south' | 'north'> & {wins?: Meeting['wins']}, reader?: number) => string}
 */
export function leadText({ south, north, wins }, reader) {
  if (!north || !wins || wins.south + wins.north === 0) return '';
  const score = scoreLine([wins.south, wins.north]);
  if (wins.south === wins.north) return t('match.level', { score });
  const leader = wins.south > wins.north ? south : north;
  return leader.guest === reader
    ? t('match.leads.you', { score })
    : t('match.leads.named', { name: guestName(leader), score });
}

/**
 * The games that a player has won in a match, to go beside their name.
 * @param {number | undefined} count
 */
export const winsText = (count) => (count ? t('match.wins', { count }) : '');
