// The words on a shared tablet.
export default {
  'tablet.noKey': 'This tablet has no table yet',
  'tablet.revoked': 'This tablet is no longer a table',
  'tablet.askHost': 'To play here, ask the host for a table’s QR code, and scan it with this tablet.',

  'tablet.idle': 'Waiting for the next pair',
  'tablet.idle.gathering': 'Ready for the first pair',
  'tablet.idle.paused': 'The host has paused the evening',
  'tablet.idle.ended': 'The evening has ended',
  'tablet.namesAppear': 'Their names will appear here.',
  'tablet.handBack': 'Thank you for playing. You can hand this tablet back.',
  'tablet.last': 'Last here: {pair}. {result}',
  'tablet.rules': 'How to play',

  'tablet.and': 'and',
  'tablet.whenBoth': 'Start when you’re both here.',
  'tablet.begin': 'Start the game',

  'tablet.agrees': '{name} agrees',
  'tablet.bothAgree': 'You both have to agree.',
  'tablet.draw': 'Agree a draw',
  'tablet.takeback': 'The board goes back to before the last turn.',
  'tablet.resigns': '{name} resigns',
  'tablet.resigns.hint': 'Only the player whose turn it is can resign.',
  'tablet.resigns.game': '{other} wins this game.',
  'tablet.resigns.pair': '{other} wins the whole meeting: both games, however they stand.',

  'tablet.stopped': 'Game stopped',
  'tablet.overall': 'Overall: {summary}',
  'tablet.recorded': 'The host has the result. Please leave the tablet here.',
  'tablet.done': 'Done',
  'tablet.swap': 'Stay where you are. You swap who starts.',
  'tablet.nextGame': 'Start game {game}',
};
