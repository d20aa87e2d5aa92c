// The words that teach and describe Tsoro. games/plan.js explains the keys.
export default {
  'card.tsoro-fuva.place': 'North-east Zimbabwe',
  'card.tsoro-fuva.pin': 'Tsoro',
  'card.tsoro-fuva.line': 'Race round your own two rows, and stop facing their stones.',
  'card.tsoro-baia.place': 'Zimbabwe',
  'card.tsoro-baia.line': 'A long board, where each capture lets you pick more holes to empty.',
  'card.tsoro-baia.caution':
    'These rules rest on a single summary of one old account. No player has reviewed them yet, and we’d welcome one who would.',

  'goal.tsoro': 'Capture all your opponent’s stones, or leave them without a move.',

  'brief.fuva.sow':
    'Sow 2 or more stones counter-clockwise round your two rows. Last stone among others? Lift them all and go on.',
  'brief.tsoro.capture': 'End in an empty inner hole, facing stones? Take them, and any in the hole behind.',
  'brief.fuva.single': 'Only single stones left? Step one into an empty hole.',
  'brief.tsoro.end': 'Take all their stones to win.',
  'brief.baia.sow':
    'Open from your third inner hole; later, from any hole after an empty one. Sow counter-clockwise round your two rows. Last stone among others? Lift them and go on.',
  'brief.baia.extra':
    'Then empty more of their holes: 5 the first time, 3 the second, then 2. One stone’s single step takes nothing.',

  'setUp.tsoro-fuva':
    'You have two rows. Two stones go in each hole of your outer row, and your inner row starts empty.',
  'setUp.tsoro-baia':
    'You have two rows, with two stones in each hole. But at the end shown here, leave the first hole of each row empty, and put just one stone in the second hole of your inner row.',

  'rule.fuva.sow.title': 'Sow, and carry on',
  'rule.fuva.sow.text':
    'Lift a hole of yours that holds two stones or more, and sow them one by one, counter-clockwise round your own two rows. If the last falls among other stones, lift them all and carry on, until a last stone falls in an empty hole.',
  'rule.fuva.sow.shown': 'Three handfuls take you round the corner, into your inner row.',
  'rule.tsoro.capture.title': 'Capture',
  'rule.tsoro.capture.text':
    'If you end in your inner row, facing a hole with stones in it, take them off the board, with any in the hole behind. If the facing hole is empty you take nothing. Your own stone stays, and you never have to choose a capture.',
  'rule.tsoro.capture.shown': 'You end facing one stone, with three behind it, and take all four.',
  'rule.fuva.single.title': 'Single stones',
  'rule.fuva.single.text':
    'Only when none of your holes holds two may you move a single stone: one step, into an empty hole. It captures as usual.',
  'rule.fuva.single.shown': 'One step, and it takes the stone it now faces.',
  'rule.tsoro.end.title': 'The end',
  'rule.tsoro.end.text':
    'You win when your opponent has no stones left, or no move. If 100 moves in a row capture nothing, whoever has more stones on the board wins, and equal numbers draw.',
  'rule.tsoro.end.shown': 'You take their last stones, and win.',
  'rule.baia.sow.title': 'Start after a gap',
  'rule.baia.sow.text':
    'Sowing runs counter-clockwise round your own two rows. Lift any hole that comes just after an empty one, or any at all if none is empty, and sow its stones one by one. If the last falls among other stones, lift them all and carry on, until a last stone falls in an empty hole.',
  'rule.baia.sow.shown': 'The hole before these two is empty, so they may start. A second handful ends the move.',
  'rule.baia.capture.title': 'Baia: a capture, and more',
  'rule.baia.capture.text':
    'If you end in your inner row, facing a hole with stones in it, take them off the board, with any in the hole behind. Then empty more of your opponent’s holes, whichever you like: five with your first capture, three with your second, and two after that. You never have to choose a capture.',
  'rule.baia.capture.shown': 'Late in a game, you take the facing hole, the one behind, and two more: eight stones.',
  'rule.baia.opening.title': 'The first move',
  'rule.baia.opening.text':
    'Each player must open from the third hole of their inner row, which always captures. Whoever starts may not take the hole that the other has to open from.',
  'rule.baia.opening.shown': 'Two holes by the capture and five by choice: thirteen stones.',
  'rule.baia.single.title': 'Single stones',
  'rule.baia.single.text':
    'A single stone may start a move, but if it only steps into an empty hole it captures nothing. If it falls among others and goes on, the move can capture.',
  'rule.baia.single.shown': 'It ends facing two stones, and takes none.',

  'tip.tsoro.trace':
    'Work backwards: find an empty inner hole that faces stones, then look for a move that ends there.',
  'tip.tsoro.shelter': 'Stones in your outer row are safe while the hole in front of them is empty.',
  'tip.fuva.pairs':
    'While you have a hole of two or more, you must play one. Check where your last one would leave you.',
  'tip.baia.gaps': 'Each hole you empty on their side lets them start from the next one. See what you’re opening up.',
  'tip.baia.fullest': 'Use your extra takes on the holes that could capture next, and then on the fullest.',

  'try.fuva.sow.ask': 'You sow round your own two rows, from a hole with two stones or more. Tap the glowing one.',
  'try.fuva.sow.done':
    'Each time your last stone fell among others, you lifted them all and carried on. An empty hole ends your turn.',
  'try.tsoro.capture.ask':
    'End in an empty hole of your inner row, facing stones, and you capture them. Tap the glowing hole.',
  'try.tsoro.capture.done': 'You took the stone that you faced, and the three behind it. They leave the board.',
  'try.fuva.single.ask':
    'When you have only single stones, one may step into an empty hole. Find a step that ends facing a stone.',
  'try.fuva.single.hint': 'Stones in your inner row step towards hole 1. See what the next hole faces.',
  'try.fuva.single.done': 'One step, and one stone captured.',
  'try.tsoro.end.ask': 'Take all your opponent’s stones, and you win. They have three left. Go and get them.',
  'try.tsoro.end.hint': 'A single stone must wait while you have a pair.',
  'try.tsoro.end.done': 'The one you faced and the two behind it were their last. You win!',
  'try.fuva.challenge.ask': 'Win in one move. It takes three handfuls, so follow each with your finger before you tap.',
  'try.fuva.challenge.hint': 'You need to end in A4, facing their stones. Try coming round from your outer row.',
  'try.fuva.challenge.done': 'Round the corner, along your inner row, and all five are yours. You win!',
  'try.baia.sow.ask':
    'You sow round your own two rows, from a hole that comes just after an empty one. Tap the glowing hole.',
  'try.baia.sow.done':
    'Your last stone fell among others, so you lifted them all and carried on. An empty hole ends your turn.',
  'try.baia.capture.ask':
    'End in your inner row, facing stones, and you take them and those behind. Then you take more! Tap the glowing hole.',
  'try.baia.capture.done':
    'That’s baia. Your first capture takes five more holes, your second three, and every later one two.',
  'try.baia.single.ask': 'A single stone may start a move too. Tap the glowing one, which will end facing two stones.',
  'try.baia.single.done': 'It captures nothing, since all it did was step into an empty hole.',
  'try.baia.opening.ask':
    'Every game opens from the third hole of your inner row, and that always captures. Tap it, then take your five.',
  'try.baia.opening.done': 'Now your opponent opens in the same way. That’s why you couldn’t take their third hole.',
  'try.baia.challenge.ask': 'Take all your opponent’s stones, and you win. Can you do it in one move?',
  'try.baia.challenge.hint': 'You need to end in A5, facing their stones. It takes two handfuls.',
  'try.baia.challenge.done': 'Two holes by the capture and two by baia, and they have nothing left. You win!',

  'story.tsoro-family.people.many':
    'There’s no single Tsoro. Among the Shona of Zimbabwe the word covers several board games, and the sowing games that bear it change from place to place.',
  'story.tsoro-family.people.ground':
    'The board is usually dug in the ground, and pebbles, fruit stones or bottle tops serve as pieces. When it was recorded in 1964 it was mainly a men’s game, played out of doors and in public. It’s valued for teaching children to count and to think ahead.',
  'story.tsoro-family.word.tsoro': 'Tsoro: a Shona word for board games',
  'story.tsoro-family.word.fuva': 'Fuva, imbwe: other names for the sowing game',
  'story.tsoro-family.word.magomba': 'Magomba: the holes',
  'story.tsoro-family.word.matombo': 'Matombo: the stones',
  'story.tsoro-fuva.word.misoro': 'Misoro: “heads”, holes where some forms let a player rest',
  'story.tsoro-baia.word.baia': 'Baia: a capture',
  'story.tsoro-family.differs.rows':
    'You have two rows, and sow only in them. One move can run on for many handfuls. Captured stones leave the board, and they aren’t a score: you play to take them all.',
  'story.tsoro-fuva.form.matthews':
    'This is the basic form that J. B. Matthews recorded in Shona villages of north-east Zimbabwe, published in 1964.',
  'story.tsoro-baia.form.tracey':
    'This form was recorded by Tracey in 1931. We know it only from the Digital Ludeme Project’s summary, which names no district or people.',
  'story.tsoro-fuva.decided.width': 'Matthews saw rows of 6 to 21 holes. We use 8, the most common.',
  'story.tsoro-fuva.decided.variations': 'He also describes misoro and extra takes as variations. We leave them out.',
  'story.tsoro-baia.decided.width': 'Rows may have 13 to 19 holes. We use 13.',
  'story.tsoro-baia.decided.opening':
    'The hole that the second player must open from can’t be taken on the first move.',
  'story.tsoro-baia.decided.full': 'A player with no empty hole may start anywhere.',
  'story.tsoro-baia.decided.single':
    'The summary says that a single stone can’t capture. Like Ludii’s program, we let the later handfuls of that move do so.',
  'story.tsoro-family.decided.endless':
    'We don’t allow a move that needs more than 1,000 handfuls, since it might never end.',
  'story.tsoro-family.decided.chase':
    'No source says how an endless chase finishes. After 100 moves without a capture, we count the stones on the board.',
  'story.tsoro-fuva.source.matthews':
    'J. B. Matthews, “Notes on Some African Stone Games”, NADA 9(1), 1964. We saw its opening, and the rest only as Ludii quotes it.',
  'story.tsoro-fuva.source.others':
    'Ludii’s Tsoro games, Mancala World’s “Tsoro”, and Book Drum’s note on a form from Mwenezi.',
  'story.tsoro-baia.source.ludii':
    'Ludii’s “Tsoro (Baia)”, from the Digital Ludeme Project: our only source for the rules.',
  'story.tsoro-baia.source.tracey': 'Tracey (1931), which it summarises. We haven’t seen it.',
  'story.tsoro-family.source.background':
    'For the background: parts of Wikipedia’s “Tsoro”, of Matthews, of books by Bent and R. N. Hall and of a Project MUSE text on children’s games, and princesstafadzwa.com.',
};
