// The words of notifications, and of the page that shows when there is no connection.
import reactions from './reactions.js';

export default {
  ...reactions,
  'push.opponent': 'Your opponent',
  'push.game': 'It’s a game of {game}.',
  'push.days': { one: 'You have a day to move.', other: 'You have {count} days to move.' },
  'push.hours': { one: 'You have about an hour to move.', other: 'You have {count} hours to move.' },
  'push.invited': '{name} invites you to play',
  'push.declined': '{name} declined your invitation',
  'push.sat_down': '{name} sat down',
  'push.your_turn': '{name} has moved. Your turn',
  'push.time_low': '{name} is waiting. Time is running out',
  'push.offer.draw': '{name} offers a draw',
  'push.offer.takeback': '{name} asks to take back a turn',
  'push.offer.rematch': '{name} would like a rematch',
  'push.offer.stop': '{name} offers to stop and count',
  'push.offer.teaching': '{name} offers a teaching game',
  'push.won': 'You won against {name}',
  'push.lost': '{name} won your game',
  'push.drawn': 'You drew with {name}',
  'push.called_off': 'Your game with {name} was called off',
  'push.rematch_begun': '{name} accepted your rematch',
  'push.talk': '{name}',
  'push.called': 'You’re called to table {number}',

  'offline.title': 'You’re offline',
  'offline.text': 'We can’t reach the table just now. This page will carry on by itself when we can.',
};
