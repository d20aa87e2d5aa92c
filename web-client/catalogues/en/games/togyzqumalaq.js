// The words that teach and describe Togyzqumalaq and Bestemshe. games/plan.js explains the keys.
export default {
  'card.togyzqumalaq.place': 'Kazakhstan and Kyrgyzstan',
  'card.togyzqumalaq.pin': 'Togyzqumalaq',
  'card.togyzqumalaq.line': 'Nine pits of nine. Capture even counts, and win a pit for good.',
  'card.bestemshe.place': 'Kazakhstan',
  'card.bestemshe.line': 'Five pits of five: the children’s way into Togyzqumalaq.',

  'goal.togyzqumalaq': 'Capture more pellets than your opponent does. There are {total}, so {majority} wins.',

  'brief.togyz.sow':
    'Lift one of your pits. Put one pellet back, and sow the rest counter-clockwise, skipping the stores. A single one moves on.',
  'brief.togyz.even': 'Last pellet makes an even count in their row? Take that pit.',
  'brief.togyz.tuzdyq':
    'Makes three? Once a game, you win that pit and all that falls in it: not pit 9, nor the number they won.',
  'brief.bestemshe.odd': 'An odd count stays, and so does any in your own row.',
  'brief.togyz.end': 'First to {majority} wins. If you can’t move, they keep their row.',

  'setUp.togyz':
    'Each player has {each} pits, numbered in the order of sowing, with {each} pellets in each. The two stores lie between the rows, and are only for what you capture. Pellets lie in pairs, so an odd one stands out.',

  'rule.togyz.sow.title': 'Leave one, and sow',
  'rule.togyz.sow.text':
    'Pick a pit in your row. The first pellet goes back into it, and the rest drop one by one into the pits that follow, counter-clockwise. None goes into a store.',
  'rule.togyz.sow.shown': 'One of the {each} goes back, and the rest reach the end of your row.',
  'rule.togyz.single.title': 'A single pellet',
  'rule.togyz.single.text': 'A pellet that is alone in its pit moves on to the next, and leaves its own pit empty.',
  'rule.togyz.single.shown': 'The pellet takes one step.',
  'rule.togyz.even.title': 'Capture even counts',
  'rule.togyz.even.text':
    'If your last pellet makes an even count in one of your opponent’s pits, you take everything in that pit.',
  'rule.togyz.even.shown': 'The last pellet turns five into six, and all six are yours.',
  'rule.togyz.tuzdyq.title': 'Win a tuzdyq',
  'rule.togyz.tuzdyq.text':
    'If your last pellet makes exactly three in one of your opponent’s pits, you take them, and the pit becomes your tuzdyq for the rest of the game. A white ball marks it.',
  'rule.togyz.tuzdyq.shown': 'Two become three in their pit 4, which is now yours.',
  'rule.togyz.collect.title': 'The tuzdyq collects',
  'rule.togyz.collect.text':
    'Every pellet that falls in a tuzdyq goes to its owner’s store, whoever sowed it. If it was the last pellet, nothing more happens.',
  'rule.togyz.collect.shown': 'The sowing passes your tuzdyq, and one pellet goes to your store.',
  'rule.togyz.noTuzdyq.title': 'When three is not a tuzdyq',
  'rule.togyz.noTuzdyq.text':
    'You may have only one tuzdyq. It can’t be your opponent’s pit 9, or have the same number as their tuzdyq. In those cases the three pellets stay where they are.',
  'rule.togyz.end.title': 'The end',
  'rule.togyz.end.text':
    'The game ends as soon as a store holds {majority}, and {half} each is a draw. If a position comes round again, each player adds their own row to their store, and the fuller store wins.',
  'rule.togyz.end.shown': 'Four pellets bring you to {majority}.',
  'rule.togyz.atsyrau.title': 'Atsyrau: no move',
  'rule.togyz.atsyrau.text':
    'If the player to move has no pellets, the game ends, and the other adds their own row to their store. Nobody has to feed an empty row.',
  'rule.togyz.atsyrau.shown': 'You take their last pellet. They can’t move, so you keep your three and win.',
  'rule.togyz.sheet.title': 'Read a score sheet',
  'rule.togyz.sheet.text':
    'A move is written as the numbers of its first and last pits. A capture adds what the store then holds, so 76(10) went from pit 7 to pit 6 and brought the store to 10. An X marks a new tuzdyq, as in 45X.',
  'rule.bestemshe.sheet.title': 'Read a score sheet',
  'rule.bestemshe.sheet.text':
    'A move is written as the numbers of its first and last pits. A capture adds what the store then holds, so 43(6) went from pit 4 to pit 3 and brought the store to 6.',

  'tip.togyz.odd': 'Look for pits with an odd pellet in your opponent’s row. Only those can be made even.',
  'tip.togyz.count': 'One pellet stays behind, so a pit reaches one step less far than its count.',
  'tip.togyz.guard': 'When an odd pit of yours is in reach, sow it, or drop a pellet in it to make it even.',
  'tip.togyz.twos': 'Until your opponent has a tuzdyq, a pit of yours with two is in danger as well.',
  'tip.togyz.ending':
    'Late in the game, play small moves that keep pellets in your row. If your opponent runs out first, they’re yours.',

  'try.togyz.sow.ask': 'Capture {majority} of the {total} pellets, and you win. First, sowing: tap the glowing pit.',
  'try.togyz.sow.done': 'The first pellet went back into its own pit, and the rest went on, one to a pit.',
  'try.togyz.single.ask': 'What if a pit has only one pellet? Tap the glowing one and see.',
  'try.togyz.single.done': 'A single pellet moves on to the next pit. Any other sowing leaves one behind.',
  'try.togyz.even.ask':
    'If your last pellet makes an even count in a pit of your opponent’s, you take them all. Find the move that does.',
  'try.togyz.even.hint': 'Their pit 3 has an odd pellet. Count to it, starting in the pit you lift.',
  'try.togyz.even.done': 'Five became six, and all six are yours. An odd pellet always shows a pit that can be taken.',
  'try.togyz.tuzdyq.ask': 'Make exactly three in a pit of your opponent’s, and the pit itself is yours. Can you?',
  'try.togyz.tuzdyq.hint': 'Their pit 4 has two. Count to it, starting in the pit you lift.',
  'try.togyz.tuzdyq.done': 'That’s your tuzdyq, marked with a white ball. You get one a game, and never their pit 9.',
  'try.togyz.collect.ask': 'Now see what a tuzdyq is worth. Tap the glowing pit, and watch the white ball.',
  'try.togyz.collect.done': 'Any pellet that falls in your tuzdyq goes to your store, even if your opponent sowed it.',
  'try.togyz.atsyrau.ask': 'Your opponent has one pellet left. Tap the glowing pit to take it.',
  'try.togyz.atsyrau.done': 'They have no move, so the game ends and you keep your own row. That’s atsyrau.',
  'try.togyz.challenge.ask': 'You need {needed} more pellets to reach {majority}. Can you win in one move?',
  'try.togyz.challenge.hint': 'Find their fullest pit with an odd pellet, and count back from it.',
  'try.togyz.challenge.done': 'That makes {needed}, an even count, and brings you to {majority}. You win!',

  'story.togyzqumalaq.people.sport':
    'Togyzqumalaq is the competition game of Kazakhstan and Kyrgyzstan. Kazakhstan has held a championship since 1974.',
  'story.togyzqumalaq.people.algebra':
    'It’s played on carved boards and in pits in the ground, and has been called the shepherds’ algebra.',
  'story.togyzqumalaq.people.unesco':
    'In 2020 UNESCO listed it as intangible heritage, together with Mangala, on a nomination by Kazakhstan, Kyrgyzstan and Turkey.',
  'story.bestemshe.people.children':
    'Bestemshe is a form of Togyzqumalaq for children. It has the same sowing and the same even captures, on a board small enough to count at a glance.',
  'story.togyzqumalaq.word.name': 'Togyzqumalaq: тоғызқұмалақ, “nine pellets” in Kazakh. In Kyrgyz it’s toguz korgool.',
  'story.togyzqumalaq-family.word.otau': 'Otau: a pit',
  'story.togyzqumalaq-family.word.qazan': 'Qazan: a store, or “cauldron”',
  'story.togyzqumalaq-family.word.qumalaq': 'Qumalaq: a pellet',
  'story.togyzqumalaq.word.tuzdyq': 'Tuzdyq: a pit that has been won. In Kyrgyz it’s a tuz.',
  'story.togyzqumalaq-family.word.atsyrau': 'Atsyrau: having no pellets to move',
  'story.togyzqumalaq-family.word.players': 'Bastaushy and qostaushy: the first player and the second',
  'story.togyzqumalaq-family.differs.sowing':
    'One pellet stays behind, nothing is sown into a store, and there are no extra turns. You capture in your opponent’s row, by making an even count.',
  'story.togyzqumalaq.differs.tuzdyq': 'Kalah has nothing like the tuzdyq, a pit of your own in your opponent’s row.',
  'story.togyzqumalaq.form.sport':
    'These are the rules of the sport. We replayed 2,023 games from PlayOK, and every move was legal here and written as we write it.',
  'story.bestemshe.form.small': 'Five pits a side, five pellets in each, and no tuzdyq.',
  'story.bestemshe.form.solved':
    'Zeinulla and Manassov report that the second player wins with best play. We haven’t checked that.',
  'story.togyzqumalaq-family.decided.stop':
    'We stop at {majority}, as the programs we compared do. One English account of Togyzqumalaq plays on.',
  'story.togyzqumalaq.decided.atsyrau':
    'A Kazakh account speaks of one more move before the last pellets are gathered. PlayOK makes none, and nor do we.',
  'story.togyzqumalaq-family.decided.cycle':
    'Two pellets can chase each other for ever. Here the game ends the first time a position repeats, or after 4,000 moves, and each keeps their own row. That rule is ours.',
  'story.togyzqumalaq-family.source.texts':
    'Kazakh and English rules, and the PlayOK games, as collected in nitromir’s togyzkumalak-engine. We haven’t seen the federation’s own rule book.',
  'story.togyzqumalaq.source.programs':
    'The programs of Yernar Shambayev, PlayStrategy, Abstract Play and StoneShark’s MancalaGames.',
  'story.bestemshe.source.programs': 'Zeinulla and Manassov’s solver, and PlayStrategy’s program.',
  'story.togyzqumalaq-family.source.background':
    'For the background, the openings of UNESCO’s decision 15.COM 8.B.37, of pages at kopilkaurokov.ru and embassylife.ru, and of Wikimanqala as quoted by Goddesschess.',
  'story.togyzqumalaq-family.source.board':
    'For our drawing of the board: Ludii’s Toguz Kumalak and the lessons at mankala.cz, both in part.',
};
