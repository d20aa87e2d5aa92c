// The rest of the English catalogue, which loads with the first panel.
export default {
  'share.watch': 'Anyone with this link can watch.',
  'pass.carry': 'Open this link on your other device. Whoever opens it gets your seat, so keep it to yourself.',
  'pass.invite': 'If your friend has lost their seat, send them this link to get it back.',
  'pass.once': { one: 'It works once, within a minute.', other: 'It works once, within {count} minutes.' },

  'history.empty': 'No moves yet. Each one will appear here, to look back on.',
  'note.takeback.you': 'You took back a turn',
  'note.takeback.named': '{name} took back a turn',
  'note.carried.you': 'You moved to another device',
  'note.carried.named': '{name} moved to another device',
  'note.invited.you': 'You were invited back',
  'note.invited.named': '{name} was invited back',
  'note.reclaimed.you': 'You took your seat back',
  'note.reclaimed.named': '{name} took their seat back',

  'action.cancel': 'Cancel',
  'action.takeback': 'Take back a turn',
  'action.draw': 'Offer a draw',
  'action.resign': 'Resign',
  'action.abort': 'Call the game off',
  'action.carry': 'Move to another device',
  'action.share': 'Invite people to watch',
  'action.turn': 'Turn the board round',
  'confirm.resign': 'Your opponent wins this game.',
  'confirm.resignPair': 'Resigning loses the whole meeting: both games, however they stand.',
  'confirm.resignShared': 'The player whose turn it is loses this game.',
  'confirm.draw': 'The game ends now, as a draw.',

  'talk.message': 'Say something',
  'talk.send': 'Send',

  'settings.speed': 'Sowing speed',
  'settings.sound': 'Clicks and chimes',
  'settings.buzz': 'Buzz on my turn',
  'settings.confirm': 'Tap twice to move',
  'settings.muted': 'Mute table talk',
  'settings.kept': 'These stay with this device. There’s no account.',
  'speed.slow': 'Slow',
  'speed.normal': 'Normal',
  'speed.fast': 'Fast',
  'speed.instant': 'Instant',
  'forget.action': 'Forget me',
  'forget.warning':
    'Your name is erased and you lose your seats, for good. The people you played keep their games, without your name.',
  'forget.done': 'You’ve been forgotten.',

  'game.kalah.goal': 'Gather more stones in your store than your opponent does. There are 48, so 25 secures the win.',
  'game.kalah-standard.goal':
    'Gather more stones in your store than your opponent does. There are 48, so 25 secures the win.',
  'game.oware.goal': 'Capture more seeds than your opponent does. There are 48, so 25 wins.',
  'game.ouril.goal': 'Capture more seeds than your opponent does. There are 48, so 25 wins.',
  'game.bao-kujifunza.goal': 'Empty your opponent’s front row, or leave them without a move.',
  'game.bao-kiswahili.goal': 'Empty your opponent’s front row, or leave them without a move.',
  'game.tsoro-fuva.goal': 'Capture all your opponent’s stones, or leave them without a move.',
  'game.tsoro-baia.goal': 'Capture all your opponent’s stones, or leave them without a move.',
  'learn.open': 'Rules and tips',

  'record.download': 'Download the game',
  'record.study': 'Replay it, or play on',

  'options.clock': 'Clock',
  'options.starts': 'Who starts',
  'options.starts.south': 'You',
  'options.starts.north': 'Your friend',
  'options.starts.random': 'Toss a coin',
  'options.landings': 'Show where a move would land',
  'options.listed': 'List publicly, for anyone to watch',
  'options.strangers': '“Play anyone” always has a clock, and always shows where a move would land.',

  'about.family.title': 'A family, not one game',
  'about.family.text':
    'Mancala is the name for a large family of sowing games. Different communities, languages and histories gave each its own board, strategy, words and customs. There’s no one set of rules.',
  'about.kalah.title': 'We begin with Kalah',
  'about.kalah.text':
    'Kalah is a modern game, made in the twentieth century from that family’s ideas. It isn’t ancient or a traditional African game, and neither is Pit & Stone. We start with it because you can learn it in a minute.',
  'about.others.title': 'There are many more',
  'about.others.text':
    'Oware, Bao, Ouril and the regional Tsoro traditions are each games in their own right, among many others. You can play a form of each here, and we’ll add more over time.',
  'about.meet': 'Meet the family',
  'about.gesture.title': 'What they share',
  'about.gesture.text': 'Wherever it’s played, it begins the same way: you sit down across from someone, and you stay.',
  'about.room.title': 'From screen to table',
  'about.room.text':
    'In real rooms, The House Blend turns the game into a hosted table, with music, conversation and the stories behind it. Strangers have something to do before they have something to say, little is at stake, and those who came to watch end up playing.',
};
