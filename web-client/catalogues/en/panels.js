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
  'confirm.resignPair': 'Resigning loses the whole meeting: both games, whatever the stones say.',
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
  'learn.open': 'Rules and tips',
  'learn.show': 'Show me',
  'learn.rewind': 'Put back',
  'learn.tips': 'A few tips',
  'learn.preview': 'On your turn, hold a pit or point at it to see where its last stone would land.',
  'rule.sow.title': 'Sow',
  'rule.sow.text':
    'Pick a pit on your side. Its stones drop one by one into the pits that follow, counter-clockwise. Your store gets one in passing; your opponent’s never does.',
  'rule.again.title': 'Go again',
  'rule.again.text': 'If your last stone lands in your store, you get an extra turn.',
  'rule.capture.title': 'Capture',
  'rule.capture.text':
    'If your last stone lands in an empty pit on your side, it goes to your store, with all the stones opposite.',
  'rule.captureAlone.title': 'Our house rule',
  'rule.captureAlone.text': 'Even when the pit opposite is empty, that last stone is captured for your store.',
  'rule.noCaptureAlone.title': 'Nothing opposite',
  'rule.noCaptureAlone.text': 'When the pit opposite is empty there’s no capture, and your stone stays where it fell.',
  'rule.end.title': 'The end',
  'rule.end.text':
    'As soon as either side is empty, the other player sweeps what’s left on their side into their store. The fuller store wins.',
  'tip.count': 'Count before you sow. A pit with as many stones as steps to your store earns an extra turn.',
  'tip.order': 'When two pits would each earn an extra turn, sow the one nearer your store first, and you keep both.',
  'tip.guard': 'A full pit of yours facing an empty one is in danger. Check whether your opponent can land there.',
  'tip.hunt': 'Your own empty pits are traps. Look for a last stone that reaches one while the pit opposite is full.',
  'tip.ending': 'Near the end, small moves keep stones on your side. If your opponent runs out first, they’re yours.',

  'about.family.title': 'A family, not one game',
  'about.family.text':
    'Mancala is the name for a large family of sowing games. Different communities, languages and histories gave each its own board, strategy, words and customs. There’s no one set of rules.',
  'about.kalah.title': 'This one is Kalah',
  'about.kalah.text':
    'Kalah is a modern game, made in the twentieth century from that family’s ideas. It isn’t ancient or a traditional African game, and neither is Pit & Stone. We start with it because you can learn it in a minute.',
  'about.others.title': 'There are many more',
  'about.others.text':
    'Oware, Bao, Ouril and the regional Tsoro traditions are each games in their own right, among many others. We’ll add more games, and their histories, over time.',
  'about.gesture.title': 'What they share',
  'about.gesture.text': 'Wherever it’s played, it begins the same way: you sit down across from someone, and you stay.',
  'about.room.title': 'From screen to table',
  'about.room.text':
    'In real rooms, The House Blend turns the game into a hosted table, with music, conversation and the stories behind it. Strangers have something to do before they have something to say, little is at stake, and those who came to watch end up playing.',
};
