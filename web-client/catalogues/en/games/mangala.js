// The words that teach and describe Mangala. games/plan.js explains the keys.
export default {
  'card.mangala.place': 'Turkey',
  'card.mangala.pin': 'Mangala',
  'card.mangala.line': 'Leave a stone behind, capture even counts, and be the first to run out.',

  'goal.mangala': 'Gather more stones in your store than your opponent does. There are 48, so 25 secures the win.',

  'brief.mangala.sow':
    'Lift one of your pits. Put one stone back, and sow the rest counter-clockwise, skipping their store. A single one moves on.',
  'brief.mangala.again': 'Last stone in your own store? Go again.',
  'brief.mangala.capture':
    'Makes an even count in their row? Take it. In an empty pit of yours, with stones opposite? Take both.',
  'brief.mangala.end': 'Whoever’s row empties first takes all that’s left. The fuller store wins.',

  'setUp.mangala': 'Four stones go in every pit. You have six pits, and the store at the end of them.',

  'rule.mangala.sow.title': 'Leave one, and sow',
  'rule.mangala.sow.text':
    'Pick a pit in your row. The first stone goes back into it, and the rest drop one by one into the pits that follow, counter-clockwise. Your store gets one in passing; your opponent’s never does. A single stone just moves on, and leaves its pit empty.',
  'rule.mangala.sow.shown': 'One stays, one goes in the next pit, one in your store, and one across the way.',
  'rule.mangala.again.title': 'Go again',
  'rule.mangala.again.text': 'If your last stone lands in your store, you get an extra turn.',
  'rule.mangala.again.shown': 'One stone stays, and the other three reach the store.',
  'rule.mangala.even.title': 'Capture even counts',
  'rule.mangala.even.text':
    'If your last stone makes an even count in one of your opponent’s pits, you take everything in that pit.',
  'rule.mangala.even.shown': 'The last stone turns three into four, and all four are yours.',
  'rule.mangala.opposite.title': 'Capture from an empty pit',
  'rule.mangala.opposite.text':
    'If your last stone lands in an empty pit of yours, and the pit opposite has stones, they all go to your store. With nothing opposite, your stone stays.',
  'rule.mangala.opposite.shown': 'The last stone lands opposite six, so seven go to your store.',
  'rule.mangala.end.title': 'Run out first',
  'rule.mangala.end.text':
    'As soon as either row is empty, its owner takes all the stones in the other row. The fuller store wins, and 24 each is a draw.',
  'rule.mangala.end.shown': 'You play your last stone and take your opponent’s five, to win by 26 to 22.',

  'tip.mangala.count': 'One stone stays behind, so an extra turn takes one stone more than the steps to your store.',
  'tip.mangala.odd': 'Only a pit with an odd count can be made even. Aim for theirs, and watch your own.',
  'tip.mangala.single': 'A single stone beside your store is a free move. Play it before you sow past it.',
  'tip.mangala.ending':
    'Near the end, hurry your stones out of your row. Think twice before you capture their last ones: that gives them yours.',

  'try.mangala.sow.ask':
    'Gather more stones in your store than your opponent, and you win. Tap the glowing pit to sow its four stones.',
  'try.mangala.sow.done': 'The first went back into its own pit. The rest went on, and your store got one in passing.',
  'try.mangala.again.ask': 'If your last stone lands in your store, you go again. Which pit would do that? Tap it.',
  'try.mangala.again.hint': 'One of the four stays behind, so look three steps from your store.',
  'try.mangala.again.done': 'One stays, three go on, and it’s your turn again.',
  'try.mangala.even.ask':
    'If your last stone makes an even count in a pit of your opponent’s, you take them all. Find the move that does.',
  'try.mangala.even.hint': 'Only your pit of four reaches their row.',
  'try.mangala.even.done': 'Three became four, and all four are yours.',
  'try.mangala.opposite.ask':
    'End in an empty pit of yours, and you capture the stones opposite. Your pit C is empty. Can you land there?',
  'try.mangala.opposite.hint': 'Count to C, starting in the pit you lift.',
  'try.mangala.opposite.done': 'The six opposite go to your store, and your last stone goes with them.',
  'try.mangala.end.ask': 'You’re behind, with one stone left. In Mangala that’s good news. Sow it.',
  'try.mangala.end.done': 'Whoever runs out first takes all that’s left in the other row. You win by 26 to 22.',
  'try.mangala.challenge.ask':
    'Capture the eight stones in your opponent’s pit a before they get a turn. It takes two moves.',
  'try.mangala.challenge.hint': 'You need pit F to be empty, and you need another turn. One move does both.',
  'try.mangala.challenge.next': 'F is empty, and it’s still your turn. Now land your last stone there.',
  'try.mangala.challenge.nextHint': 'Count to F, starting in the pit you lift.',
  'try.mangala.challenge.done': 'An extra turn, then a capture of nine. That’s how Mangala is won.',

  'story.mangala.people.schools':
    'Mangala is played in Turkey’s schools and tournaments. In 2014 the Ministry of National Education approved a nationwide tournament for middle schools.',
  'story.mangala.people.ground':
    'It’s played on boards and in pits dug in the ground, with stones, beans, chickpeas or hazelnuts.',
  'story.mangala.people.unesco':
    'In 2020 UNESCO listed it as intangible heritage, together with Togyzqumalaq and Toguz Korgool.',
  'story.mangala.word.names': 'Mangala: also Göçürme, Köçürme, Dokuz Kuyu, and some twenty other local names',
  'story.mangala.word.kuyu': 'Kuyu: a pit, or “well”',
  'story.mangala.word.hazine': 'Hazine: a store, or “treasury”',
  'story.mangala.word.tas': 'Taş: a stone',
  'story.mangala.word.bolge': 'Bölge: a player’s row',
  'story.mangala.word.tilki': 'Tilki: “the fox”, one source’s name for the capture from an empty pit',
  'story.mangala.differs.three':
    'The board is the same, and three things differ. A stone stays behind when you sow, even counts in your opponent’s row are captured, and the first to run out takes what’s left.',
  'story.mangala.differs.lone': 'As in standard Kalah, a last stone with nothing opposite stays where it is.',
  'story.mangala.form.standard':
    'These are the “four basic rules” of schools and tournaments. They’re a modern standard: the rules were passed on by word of mouth, and have varied from place to place.',
  'story.mangala.form.match': 'A tournament match has five sets. One game here is one set.',
  'story.mangala.decided.emptied':
    'When a capture empties a row, the two programs we compared disagree about who gets the rest. We give it to that row’s owner.',
  'story.mangala.decided.single': 'A single stone that lands in your store earns an extra turn, like any other.',
  'story.mangala.decided.majority': 'We tell you when 25 stones have secured the win, but the game runs on to its end.',
  'story.mangala.source.rules':
    'The four rules as Clutch Software’s Mangala prints them, and retellings by Mynet, Edebiyat Defteri and CNN Türk. We haven’t seen a federation’s own rule book.',
  'story.mangala.source.programs': 'Two programs, by brhnglc and by Teamuchin, and Ludii’s Mangala (Turkey).',
  'story.mangala.source.background':
    'For the background, the openings of UNESCO’s decision 15.COM 8.B.37 and its nomination, of the World Ethnosport encyclopedia, and of the Ministry’s letter of 30 April 2014.',
};
