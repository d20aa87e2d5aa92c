// What a board for trying moves says, in a first lesson or a puzzle.
export default {
  'practice.ourSide': 'Your side',
  'practice.opponent': 'Opponent',
  'practice.pointed': '{label}. This is the one.',
  'practice.show': 'Show me',
  'practice.take': {
    one: 'Take 1 more: tap any pit with a white ring.',
    other: 'Take {count} more: tap any with a white ring.',
  },
  'practice.refused.theirs': 'That’s your opponent’s side.',
  'practice.refused.empty': 'That one is empty.',
  'practice.refused.barred': 'The rules don’t allow that one just now.',
  'practice.failed': 'This board couldn’t be set up just now. Please try again later.',
};
