// The words of the arbiter's controls at the desk.
export default {
  'arbiter.title': 'Arbiter',
  'arbiter.inPlay': 'The game is in play.',
  'arbiter.isPaused': 'Paused. Nobody can move.',
  'arbiter.pause': 'Pause the game',
  'arbiter.resume': 'Resume play',
  'arbiter.amount': 'Time to add',
  'arbiter.add': 'Add {time}',
  'arbiter.addFor': 'Add {time} for {name}',
  'arbiter.added': '{name} has {time} more.',
  'arbiter.noMoves': 'There’s no move to take back.',
  'arbiter.lastMove': 'Move {ply}: {move}',
  'arbiter.takeBack': 'Take back',
  'arbiter.question': 'Take back move {ply}? {move}.',
  'arbiter.confirm': 'Take it back',
  'arbiter.tookBack': 'Move {ply} was taken back.',
  'refusal.not_allowed.no_clock': 'That game has no clock.',
};
