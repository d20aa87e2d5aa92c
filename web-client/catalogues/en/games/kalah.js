// The words that teach and describe Kalah. games/plan.js explains the keys.
export default {
  'card.kalah.place': 'Modern · our house game',
  'card.kalah.line': 'A twentieth-century game that you can learn in a minute.',

  'goal.kalah':
    'Gather more stones in your store than your opponent does. There are {total}, so {majority} secures the win.',

  'brief.kalah.sow':
    'Pick up all the stones in one of your six pits. Drop them one by one, counter-clockwise, skipping your opponent’s store.',
  'brief.kalah.again': 'Last stone in your own store? Go again.',
  'brief.kalah.capture': 'Last stone in an empty pit of yours? It goes to your store, with any stones opposite.',
  'brief.kalah-standard.capture':
    'Last stone in an empty pit of yours, with stones opposite? They all go to your store.',
  'brief.kalah.end': 'When one side is empty, the other keeps what’s left. The fuller store wins.',

  'setUp.kalah': 'Every pit starts with {stones} stones. You have six pits, and the store at the end of them.',

  'rule.kalah.sow.title': 'Sow',
  'rule.kalah.sow.text':
    'Pick a pit on your side. Its stones drop one by one into the pits that follow, counter-clockwise. Your store gets one in passing; your opponent’s never does. A long lap also drops one in the pit it came from.',
  'rule.kalah.sow.shown': 'One stone goes in the next pit, one in your store, and the rest across the way.',
  'rule.kalah.again.title': 'Go again',
  'rule.kalah.again.text': 'If your last stone lands in your store, you get an extra turn.',
  'rule.kalah.again.shown': 'The pit has {stones} stones, and is {stones} steps from the store.',
  'rule.kalah.capture.title': 'Capture',
  'rule.kalah.capture.text':
    'If your last stone lands in an empty pit on your side, it goes to your store, with all the stones opposite.',
  'rule.kalah.capture.shown': 'The last stone lands opposite six, so seven go to your store.',
  'rule.kalah.captureAlone.title': 'Our house rule',
  'rule.kalah.captureAlone.text': 'Even when the pit opposite is empty, that last stone is captured for your store.',
  'rule.kalah.captureAlone.shown': 'One stone steps into an empty pit, and goes to your store alone.',
  'rule.kalah.noCaptureAlone.title': 'Nothing opposite',
  'rule.kalah.noCaptureAlone.text': 'When the pit opposite is empty there’s no capture.',
  'rule.kalah.noCaptureAlone.shown': 'One stone steps into an empty pit, and stays there.',
  'rule.kalah.end.title': 'The end',
  'rule.kalah.end.text':
    'As soon as either side is empty, the other player sweeps what’s left on their side into their store. The fuller store wins, and {half} each is a draw.',
  'rule.kalah.end.shown':
    'You play your last stone. Your opponent keeps five, and you win by {majority} to {minority}.',

  'tip.kalah.count': 'Count before you sow. A pit with as many stones as steps to your store earns an extra turn.',
  'tip.kalah.order':
    'When two pits would each earn an extra turn, sow the one nearer your store first, and you keep both.',
  'tip.kalah.guard':
    'A full pit of yours facing an empty one is in danger. Check whether your opponent can land there.',
  'tip.kalah.hunt':
    'Your own empty pits are traps. Look for a last stone that reaches one while the pit opposite is full.',
  'tip.kalah.ending':
    'Near the end, small moves keep stones on your side. If your opponent runs out first, they’re yours.',

  'try.kalah.sow.ask':
    'Gather more stones in your store than your opponent, and you win. Tap the glowing pit to sow its {stones} stones.',
  'try.kalah.sow.done':
    'One stone in each pit, round the board. Your own store gets one in passing. Your opponent’s is always skipped.',
  'try.kalah.again.ask': 'If your last stone lands in your store, you go again. Which pit would do that? Tap it.',
  'try.kalah.again.hint': 'Each pit has {stones} stones, so look for the one that’s {stones} steps from your store.',
  'try.kalah.again.done': 'As many stones as steps, and it’s your turn again. Always look for this first.',
  'try.kalah.capture.ask':
    'End in an empty pit on your side, and you capture the stones opposite. Your pit D is empty. Can you land there?',
  'try.kalah.capture.hint': 'Count back from D, and find a pit with as many stones as steps.',
  'try.kalah.capture.done': 'The six opposite go to your store, and your last stone goes with them. That’s seven!',
  'try.kalah.captureAlone.ask': 'What if there’s nothing opposite the empty pit? Tap the glowing one and see.',
  'try.kalah.captureAlone.done': 'At this table, your last stone goes to your store even so. Every one counts.',
  'try.kalah.noCaptureAlone.ask': 'What if there’s nothing opposite the empty pit? Tap the glowing one and see.',
  'try.kalah.noCaptureAlone.done': 'There’s no capture, and your stone stays where it fell.',
  'try.kalah.end.ask': 'The game ends as soon as either side is empty. You have one stone left. Sow it.',
  'try.kalah.end.done':
    'Your opponent keeps the five on their side. The fuller store wins: yours, by {majority} to {minority}.',
  'try.kalah.challenge.ask':
    'Capture the eight stones in your opponent’s pit c before they get a turn. It takes two moves.',
  'try.kalah.challenge.hint': 'You need pit D to be empty, and you need another turn. One move does both.',
  'try.kalah.challenge.next': 'D is empty, and it’s still your turn. Now land your last stone there.',
  'try.kalah.challenge.nextHint': 'Count back from D, and find a pit with as many stones as steps.',
  'try.kalah.challenge.done': 'An extra turn, then a capture of nine. That’s how Kalah is won.',

  'story.kalah-family.people.modern':
    'Kalah is a modern game, made in the twentieth century from the mancala family’s ideas. It isn’t ancient, and it isn’t a traditional African game.',
  'story.kalah-family.people.first':
    'We put it first because it’s quick to learn, so two strangers can be playing in a minute.',
  'story.kalah-family.word.pit': 'Pit: one of the six hollows in your row',
  'story.kalah-family.word.store': 'Store: the long hollow at the end of your pits, where your stones gather',
  'story.kalah-family.word.sow': 'Sow: to drop a handful of stones, one to a pit',
  'story.kalah.form.house':
    'These are The House Blend’s house rules: six pits a side, and a last stone in an empty pit of yours is always captured.',
  'story.kalah-standard.differs.lone':
    'The capture rule differs from our house game’s. A last stone in an empty pit of yours stays there if the pit opposite is empty too.',
  'story.kalah-standard.form.common': 'This capture rule is the common one elsewhere, with six pits a side.',
  'story.kalah-family.form.stones':
    'This page is for {stones} stones a pit. Four is our usual game. Three makes a short one for children, and six a long one.',
  'story.kalah-family.decided.majority':
    'We tell you when {majority} stones have secured the win, but the game runs on to its end.',
  'story.kalah.source.house': 'The House Blend’s own rules for its tables.',
  'story.kalah-standard.source.openSpiel': 'OpenSpiel, a library of games whose “mancala” plays by these rules.',
};
