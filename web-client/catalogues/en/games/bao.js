// The words that teach and describe Bao. games/plan.js explains the keys.
export default {
  'card.bao-kujifunza.place': 'East Africa',
  'card.bao-kujifunza.pin': 'Bao',
  'card.bao-kujifunza.line': 'Bao for learning: four rows, long relays, and no seed ever leaves.',
  'card.bao-kiswahili.place': 'Zanzibar',
  'card.bao-kiswahili.line': 'The masters’ game, with a reserve to bring in and a house to keep.',

  'goal.bao': 'Empty your opponent’s front row, or leave them without a move.',

  'brief.bao.sow':
    'Sow 2 or more seeds either way round your two rows. Last seed among others? Lift them all and go on.',
  'brief.bao.capture':
    'First handful ends in an occupied front pit, facing seeds? Capture them, and keep capturing. You must if you can.',
  'brief.bao.enter':
    'Sow captures along your front row from an end: the near end for the outer two pits, or else keep your direction.',
  'brief.bao.end': 'Empty their front row, or leave them no move, to win.',
  'brief.namua.capture':
    'Add a reserve seed to an occupied front pit. Capture if you can: take the seeds it faces, and sow them from an end of your front row.',
  'brief.namua.sow':
    'No capture? Sow that pit either way round your two rows. Last seed among others? Lift them and go on, but stop in your house of 6 or more.',
  'brief.namua.mtaji':
    'With no reserve, sow any 2 or more. Capture by ending in an occupied front pit that faces seeds.',

  'setUp.bao-kujifunza':
    'Two seeds go in every pit. You have two rows: a front row, facing your opponent, and a back row.',
  'setUp.bao-kiswahili':
    'You have two rows. Six seeds go in your square house, and two in each of the next two pits towards the nearer end. You keep 22 in reserve. The first stage, namua, lasts as long as they do.',

  'rule.bao.sow.title': 'Sow, and carry on',
  'rule.bao.sow.text':
    'Lift a pit of yours that holds two seeds or more, and sow them one by one round your own two rows, in either direction. If the last falls among other seeds, lift them all and carry on. Your turn ends when a last seed falls in an empty pit.',
  'rule.bao.sow.shown': 'The second seed joins another. Both go on, and end in an empty pit.',
  'rule.bao.capture.title': 'Capture when you can',
  'rule.bao.capture.text':
    'If your first handful ends in an occupied front pit that faces an occupied pit, take your opponent’s seeds from there. Sow them along your front row, starting in an end pit, so that you keep your direction. Every later handful can capture in the same way. If you have such a move you must play one, but a pit of 16 or more can’t begin it.',
  'rule.bao.capture.shown': 'Sowing clockwise, you capture two seeds. They come in at an end, still clockwise.',
  'rule.bao.ends.title': 'Near an end',
  'rule.bao.ends.text':
    'Seeds captured from the two pits at either end of the row always come in at that end, even if that turns you round.',
  'rule.bao.ends.shown': 'Sowing clockwise, you capture four near an end. They come in there, counter-clockwise.',
  'rule.bao.takasa.title': 'With nothing to capture',
  'rule.bao.takasa.text':
    'A move that doesn’t begin with a capture is a takasa, and captures nothing however it goes on. Start it in your front row, or in the back only if no front pit holds two. If an end pit is all you have in front, sow it along the front row.',
  'rule.bao.takasa.shown': 'The second handful ends facing three seeds. They’re safe, and the sowing goes on.',
  'rule.bao.end.title': 'The end',
  'rule.bao.end.text':
    'You win by emptying your opponent’s front row, or when their turn comes and they have no move. Nothing is counted.',
  'rule.bao.end.shown': 'You capture the last two seeds in their front row, and win.',
  'rule.namua.sow.title': 'Namua: bring in a seed',
  'rule.namua.sow.text':
    'Each turn, add a seed from your reserve to an occupied pit in your front row. If you have no capture, lift that pit and sow it one seed at a time round your own two rows, in either direction. This is a takasa, and it never captures.',
  'rule.namua.sow.shown': 'A seed joins two, and all three are sown counter-clockwise.',
  'rule.namua.capture.title': 'Namua: capture when you can',
  'rule.namua.capture.text':
    'If an occupied front pit of yours faces an occupied pit, you must add your seed to such a pit and take the seeds it faces. Sow them along your front row, starting in an end pit, a kichwa. From the two pits nearest an end, they come in at that end. From the middle four, you choose.',
  'rule.namua.capture.shown': 'Your seed captures two, and you choose the end to bring them in from.',
  'rule.namua.relay.title': 'Carry on',
  'rule.namua.relay.text':
    'A last seed in an empty pit ends your turn. Among other seeds, lift them all and sow on. But if your move began with a capture and that front pit faces seeds, capture those instead. They come in at the end that keeps your direction, or at the near end from the two pits beside it.',
  'rule.namua.relay.shown': 'The captured seeds end in an occupied pit that faces nothing, so it’s lifted and sown on.',
  'rule.namua.house.title': 'The house',
  'rule.namua.house.text':
    'Your square pit is the nyumba. While it holds six or more it’s working: a takasa that ends there stops, and a capturing move that ends there with nothing to take may stop. You lose the house for good once it’s emptied or captured.',
  'rule.namua.house.shown': 'After a capture the sowing ends in your house, and you choose to stop.',
  'rule.namua.safari.title': 'Safari',
  'rule.namua.safari.text': 'In a capturing move you may instead lift the whole house and carry on. That gives it up.',
  'rule.namua.safari.shown': 'The same move, but all nine seeds leave the house.',
  'rule.namua.tax.title': 'Where a takasa may start',
  'rule.namua.tax.text':
    'Not from a working house, unless it’s your only occupied front pit. Then it’s taxed: add your seed, and sow just two. With fewer than six, a house is lifted like any pit. Once it’s lost, don’t start from a single seed while a front pit holds more. A lone end pit must be sown along the front row.',
  'rule.namua.tax.shown': 'One seed goes in and two come out. The house is still yours, with five.',
  'rule.mtaji.begins.title': 'Mtaji: the second stage',
  'rule.mtaji.begins.text':
    'When your reserve is spent you play with the seeds on the board, by the rules below. There’s no more tax, and no stopping in the house.',
  'rule.mtaji.takasia.title': 'Takasia: a blocked pit',
  'rule.mtaji.takasia.text':
    'With both reserves spent, if your takasa threatens just one pit and your opponent has no capture, that pit is blocked for their next move. They can’t start from it, and a handful that ends in it stops there. You can’t block a working house, their only occupied front pit, or their only front pit with two or more.',
  'rule.mtaji.takasia.shown':
    'From a masters’ game on Zanzibar in 1994: a quiet move in the back row blocks the pit of eight.',

  'tip.bao.front': 'Keep several front pits occupied. A full back row won’t save you if the front is emptied.',
  'tip.bao.facing': 'Occupied pits that face each other put both players at risk. See who can get there first.',
  'tip.bao.singles': 'With no reserve, single seeds can’t start a move. Keep some pits of two or more.',
  'tip.namua.learn': 'New to Bao? Play Bao la Kujifunza first. It’s the second stage of this game, on its own.',
  'tip.namua.house': 'Follow a safari to its end before you take it. You can only spend the house once.',

  'try.bao.sow.ask':
    'You sow round your own two rows, either way, from a pit with two seeds or more. Tap the glowing pit, then the glowing arrow.',
  'try.bao.sow.done':
    'Your last seed fell among others, so you lifted them all and carried on. An empty pit ends your turn.',
  'try.bao.capture.ask':
    'End in an occupied front pit that faces seeds, and you capture them. If you can, you must. Find the capture.',
  'try.bao.capture.hint': 'Look for two seeds, two steps from a pit of yours that faces your opponent’s.',
  'try.bao.capture.done':
    'Captured seeds become yours. They’re sown into your front row from one end, in the direction you were going.',
  'try.bao.ends.ask': 'A capture in the two pits nearest an end is special. Tap the glowing pit and watch.',
  'try.bao.ends.done': 'Those four came in at the near end, although that turned you round.',
  'try.bao.takasa.ask':
    'With no capture to begin with, your move is a takasa. Start it from your front row: follow the glow.',
  'try.bao.takasa.done': 'Your second handful ended facing three seeds, but they were safe. A takasa never captures.',
  'try.bao.challenge.ask':
    'Empty your opponent’s front row, and you win. You have two captures here, and one leads to another. Which?',
  'try.bao.challenge.hint': 'See where the captured seeds would end. They can capture too.',
  'try.bao.challenge.done': 'The three you captured ended facing the last two. Their front row is empty, and you win!',
  'try.namua.sow.title': 'Bring in a seed',
  'try.namua.sow.ask':
    'Each turn, a seed from your reserve joins an occupied pit in your front row. Tap the glowing pit, then the glowing arrow.',
  'try.namua.sow.done': 'With nothing to capture, you lift that pit and sow it round your own two rows, either way.',
  'try.namua.capture.title': 'Capture when you can',
  'try.namua.capture.ask':
    'If an occupied front pit of yours faces seeds, you must add your seed there and capture them. Find that pit.',
  'try.namua.capture.hint': 'Look along the middle of the board for two occupied pits that face each other.',
  'try.namua.capture.done':
    'Captured seeds become yours, sown in from an end of your front row. Near an end, it has to be that one.',
  'try.namua.relay.ask': 'A last seed that falls among others keeps your move going. Follow the glow, and watch.',
  'try.namua.relay.done':
    'That pit was lifted and sown on, until an empty one. Had it faced seeds, you’d have captured again.',
  'try.namua.house.ask':
    'Your square pit is your house. With six seeds or more in it, you may stop there. Tap the glowing pit, then Stop.',
  'try.namua.house.hint': 'A safari gives up your house for good. This time, keep it: follow the glow.',
  'try.namua.house.done':
    'Your house is safe, and growing. Sowing it on safari is strong, but you can do it only once.',
  'try.mtaji.begins.title': 'The second stage',
  'try.mtaji.begins.ask':
    'Once your reserve is spent, you lift a pit of two or more. To capture, end in an occupied pit that faces seeds. Try it.',
  'try.mtaji.begins.hint': 'Look for two seeds, two steps from a pit of yours that faces your opponent’s.',
  'try.mtaji.begins.done': 'The captured seeds came in from the end that kept your direction.',
  'try.namua.challenge.ask':
    'Empty your opponent’s front row, and you win. Can you capture both of their pits in one move?',
  'try.namua.challenge.hint': 'Bring the captured seeds in so that the last one falls in your other occupied pit.',
  'try.namua.challenge.done':
    'The two you captured ended facing the last three. Their front row is empty, and you win!',

  'story.bao-family.people.where':
    'Bao is played in Tanzania, Kenya and the Comoros, in parts of Burundi and the DR Congo, and in Malawi, where a close form is called Bawo. On Zanzibar its masters are held in high regard.',
  'story.bao-family.people.history':
    'The Mombasa poet Muyaka bin Haji wrote of it in the 1820s. Tanzania’s Bao society, Chama cha Bao, dates from 1966, and there are tournaments on the mainland, on Zanzibar, on Lamu and in Malawi.',
  'story.bao-family.word.bao': 'Bao: Swahili for “board”',
  'story.bao-family.word.kete': 'Kete: the seeds, from the mkomwe plant',
  'story.bao-family.word.mashimo': 'Mashimo: the pits',
  'story.bao-family.word.kichwa': 'Kichwa: “head”, the pit at each end of a front row',
  'story.bao-family.word.kimbi': 'Kimbi: the pit next to a kichwa',
  'story.bao-family.word.takasa': 'Takasa: a move without a capture, also takata',
  'story.bao-family.word.hamna': 'Bao hamna: a win by clearing the front row. Hamna is “there is none”.',
  'story.bao-family.word.bingwa': 'Bingwa, fundi: a master',
  'story.bao-kujifunza.word.kujifunza': 'Bao la Kujifunza: “Bao for learning”',
  'story.bao-kiswahili.word.nyumba': 'Nyumba: “house”, the square pit',
  'story.bao-kiswahili.word.stages': 'Namua, mtaji: the stages with and without a reserve',
  'story.bao-kiswahili.word.mkononi': 'Mkononi: “in the hand”, a win while seeds are still in reserve',
  'story.bao-family.differs.rows':
    'Almost everything is new. You have two rows, and sow only in them, either way round. One move can run on for many handfuls. There’s no score: what you capture is sown on your own side.',
  'story.bao-kujifunza.form.learner':
    'This is the learner’s game: the second stage of Bao la Kiswahili played alone, with no reserve, no houses and no blocking.',
  'story.bao-kiswahili.form.zanzibar': 'This is the full game as the masters of Zanzibar play it.',
  'story.bao-family.form.oral':
    'Bao was handed down by word of mouth, and differs from place to place. Alex de Voogt wrote down the Zanzibar masters’ rules between 1991 and 1995, and we follow the version that Donkers drew from his record for computers.',
  'story.bao-family.decided.endless':
    'Some sowings would go round for ever. We don’t allow a move that needs more than 1,000 handfuls. The number is ours.',
  'story.bao-family.decided.draw':
    'The traditional game has no draws. Ours is drawn if a position occurs three times, or after 1,000 moves, which should almost never happen.',
  'story.bao-family.decided.singles':
    'A player left with only single seeds and no reserve loses when their turn comes, and not before.',
  'story.bao-kujifunza.decided.takasia':
    'One program uses takasia, the blocking rule, in this game too. Our other sources don’t, nor do we.',
  'story.bao-kiswahili.decided.house':
    'Sources differ over the house in the second stage. Here its one privilege is that it can’t be blocked while it’s working.',
  'story.bao-kiswahili.decided.takasia':
    'Whoever blocks a pit doesn’t have to capture it next. Some rules say they must.',
  'story.bao-family.source.donkers':
    'H. H. L. M. Donkers, “Zanzibar Bao Rules for the Computer”, and his program, with eight masters’ games.',
  'story.bao-family.source.nierse': 'Rob Nierse, “Bao”, in The Game Cabinet.',
  'story.bao-family.source.programs':
    'The Board Game Arena edition’s rulebook and program, and the programs of Abstract Play, talvola and Seed Mind.',
  'story.bao-family.source.quoted':
    'Nino Vessella and K.I.B.A.’s summary of the rules, in part. The rest of it, and Mancala World, only as others quote them.',
  'story.bao-family.source.wikipedia': 'The openings of Wikipedia’s English and German articles, for the background.',
  'story.bao-family.source.unseen':
    'Known to us only through those: de Voogt, Limits of the Mind (1995), and Kronenburg, Donkers and de Voogt, “Never-Ending Moves in Bao” (2006).',
};
