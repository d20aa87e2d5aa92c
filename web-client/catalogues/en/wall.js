// The words for the wall.
export default {
  'wall.join.open': 'Take a seat',
  'wall.join.locked': 'Ask the host to join',
  'wall.join.listed': 'On the list? Scan in',
  'wall.join.ended': 'See your games',
  'wall.typeAt': 'or type the code at',
  'wall.fullScreen': 'Full screen',

  'wall.welcome': 'Welcome. Scan the code, type your name, and you’re in.',
  'wall.between.mixer': 'Ready to meet someone? Your phone will find you a table.',
  'wall.between': 'The next round is on its way. Your phone will say where to sit.',
  'wall.ask': 'Something to talk about',
  'wall.paused': 'A short pause. We’ll carry on soon.',
  'wall.thanks': 'Thank you for coming.',
  'wall.announcement': 'From the host',

  'wall.calling': 'Please take your seats',
  'wall.findName': 'Find your name, then your table',
  'wall.atBoards': 'At the wooden boards',
  'wall.span': '{first} – {last}',
  'wall.page': '{page} of {pages}',
  'wall.bye': 'Sitting this round out: {names}',
  'wall.byes': { other: '{count} guests sit this round out' },
  'wall.queued': { one: '1 pair is waiting for a table', other: '{count} pairs are waiting for a table' },
  'wall.goodGame': 'Good game',

  'wall.tonight': 'Tonight',
  'wall.guests': { one: 'guest', other: 'guests' },
  'wall.introductions': { one: 'introduction', other: 'introductions' },
  'wall.stones': { one: 'stone gathered', other: 'stones gathered' },
  'wall.standings': 'Standings',
  'wall.finalStandings': 'Final standings',
};
