// Describes a meeting of several games to the two players at a tablet.
import { t } from '../app/text.js';

/**
 * Such as "Game 2 of 5", or '' if the meeting has only one.
 * @type {(game: number, games: number) => string}
 */
export const gameOfMeeting = (game, games) => (games > 1 ? t('tablet.game', { game, games }) : '');
