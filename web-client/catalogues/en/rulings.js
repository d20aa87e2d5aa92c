// The words that tell players and watchers what an arbiter has done. Each note has two forms, as Move History expects.
export default {
  'ruling.isPaused': 'The arbiter has paused this game.',
  'note.paused.you': 'The arbiter paused the game',
  'note.paused.named': 'The arbiter paused the game',
  'note.resumed.you': 'The arbiter resumed the game',
  'note.resumed.named': 'The arbiter resumed the game',
  'note.time_added.you': 'The arbiter added {time} to your clock',
  'note.time_added.named': 'The arbiter added {time} to {name}’s clock',
  'note.arbiter_takeback.you': 'The arbiter took back your move',
  'note.arbiter_takeback.named': 'The arbiter took back {name}’s move',
  'error.not_allowed.paused': 'The arbiter has paused this game.',
};
