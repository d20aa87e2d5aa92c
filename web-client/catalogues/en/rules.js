// The rules of every game, and tips. family/lesson-plans.js puts them in order. A diagram's `shown` says what happens in it.
export default {
  'learn.show': 'Show me',
  'learn.rewind': 'Put back',
  'learn.setUp': 'Setting up',
  'learn.key': 'Below, a gold ring marks the pit you play, a dashed one where you end, and a red one what you take.',
  'learn.upright': 'Your rows are on the left',
  'learn.tips': 'A few tips',
  'learn.preview': 'On your turn, hold a pit or point at it to see where its last stone would land.',
  'learn.story': 'The story of {game}',
  'learn.noDiagram': 'This picture couldn’t be drawn just now.',

  'setUp.kalah': 'Four stones go in every pit. The near row is yours, and so is the store on your right.',
  'setUp.oware':
    'Four seeds go in every pit. The near row is yours. The store on your right is only for what you capture.',
  'setUp.bao-kujifunza':
    'Two seeds go in every pit. The two near rows are yours: a front row, facing your opponent, and a back row.',
  'setUp.bao-kiswahili':
    'The two near rows are yours. Six seeds go in your square house, and two in each of the next two pits to its right. You keep 22 in reserve. The first stage, namua, lasts as long as they do.',
  'setUp.tsoro-fuva':
    'The two near rows are yours. Two stones go in each hole of your outer row, and your inner row starts empty.',
  'setUp.tsoro-baia':
    'The two near rows are yours, with two stones in each hole. But leave the leftmost hole of each row empty, and put just one stone in the second hole of your inner row.',

  'rule.kalah.sow.title': 'Sow',
  'rule.kalah.sow.text':
    'Pick a pit on your side. Its stones drop one by one into the pits that follow, counter-clockwise. Your store gets one in passing; your opponent’s never does. A long lap also drops one in the pit it came from.',
  'rule.kalah.sow.shown': 'Four stones: one in the next pit, one in your store, and two across the way.',
  'rule.kalah.again.title': 'Go again',
  'rule.kalah.again.text': 'If your last stone lands in your store, you get an extra turn.',
  'rule.kalah.again.shown': 'Four stones, and four steps to the store.',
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
    'As soon as either side is empty, the other player sweeps what’s left on their side into their store. The fuller store wins, and 24 each is a draw.',
  'rule.kalah.end.shown': 'You play your last stone. Your opponent keeps five, and you win by 25 to 23.',

  'rule.oware.sow.title': 'Sow',
  'rule.oware.sow.text':
    'Pick a pit in your row. Its seeds drop one by one into the pits that follow, counter-clockwise, and never into a store. Then it’s your opponent’s turn.',
  'rule.oware.sow.shown': 'Four seeds go past your store, and three of them cross to the other row.',
  'rule.oware.capture.title': 'Capture twos and threes',
  'rule.oware.capture.text':
    'If your last seed makes two or three in one of your opponent’s pits, you take them. Then look at the pit before it, and keep taking for as long as you find two or three in their row.',
  'rule.oware.capture.shown': 'The last three pits come to three, two and two: seven seeds for you.',
  'rule.oware.lap.title': 'All the way round',
  'rule.oware.lap.text':
    'Twelve seeds or more go right round the board. Skip the pit they came from, which stays empty.',
  'rule.oware.lap.shown': 'The twelfth seed hops over its own pit.',
  'rule.oware.feed.title': 'Feed your opponent',
  'rule.oware.feed.text':
    'If their row is empty, you must play a pit that reaches it. If none does, the game ends and you keep your seeds.',
  'rule.oware.feed.shown': 'The three seeds would fall short, so you have to play the two.',
  'rule.oware.slam.title': 'Never take everything',
  'rule.oware.slam.text':
    'A move that would capture every seed in their row is a grand slam. You may play it, but it captures nothing.',
  'rule.oware.slam.shown': 'A two and a three, but they’re all your opponent has. They stay.',
  'rule.oware.end.title': 'The end',
  'rule.oware.end.text':
    'The game ends when a store reaches 25, when the player to move has no move, or when a position comes round again. You may also agree to stop. Each then adds their own row to their store. The fuller store wins, and 24 each is a draw.',
  'rule.oware.end.shown': 'Four seeds bring you to 25. With the rows gathered in, it’s 28 to 20.',
  'rule.ouril.single.title': 'Single seeds wait',
  'rule.ouril.single.text':
    'You may not play a single seed while another of your pits holds more, unless it’s your only way to feed an empty row.',
  'rule.ouril.single.shown': 'The single seed has to wait, so the pair is your only move.',
  'rule.ouril.slam.title': 'Take everything, then give',
  'rule.ouril.slam.text':
    'You may capture every seed in their row. After this grand slam you move again at once, and must feed them. That move can capture too.',
  'rule.ouril.slam.shown': 'You take all five, then move again to send one seed across.',

  'rule.bao.sow.title': 'Sow, and carry on',
  'rule.bao.sow.text':
    'Lift a pit of yours that holds two seeds or more, and sow them one by one round your own two rows, in either direction. If the last falls among other seeds, lift them all and carry on. Your turn ends when a last seed falls in an empty pit.',
  'rule.bao.sow.shown': 'The second seed joins another. Both go on, and end in an empty pit.',
  'rule.bao.capture.title': 'Capture when you can',
  'rule.bao.capture.text':
    'If your first handful ends in an occupied front pit that faces an occupied pit, take your opponent’s seeds from there. Sow them along your front row, starting in an end pit, so that you keep your direction. Every later handful can capture in the same way. If you have such a move you must play one, but a pit of 16 or more can’t begin it.',
  'rule.bao.capture.shown': 'Sowing clockwise, you capture two seeds. They come in from the left end.',
  'rule.bao.ends.title': 'Near an end',
  'rule.bao.ends.text':
    'Seeds captured from the two pits at either end of the row always come in at that end, even if that turns you round.',
  'rule.bao.ends.shown': 'Sowing clockwise, you capture four near the right end. They come back counter-clockwise.',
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
  'rule.namua.capture.shown': 'Your seed captures two, and you bring them in from the left.',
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

  'tip.kalah.count': 'Count before you sow. A pit with as many stones as steps to your store earns an extra turn.',
  'tip.kalah.order':
    'When two pits would each earn an extra turn, sow the one nearer your store first, and you keep both.',
  'tip.kalah.guard':
    'A full pit of yours facing an empty one is in danger. Check whether your opponent can land there.',
  'tip.kalah.hunt':
    'Your own empty pits are traps. Look for a last stone that reaches one while the pit opposite is full.',
  'tip.kalah.ending':
    'Near the end, small moves keep stones on your side. If your opponent runs out first, they’re yours.',
  'tip.oware.guard': 'Your pits with one or two seeds are the ones at risk, and most of all when they’re side by side.',
  'tip.oware.count': 'Count where each of your opponent’s pits would end before you choose your own.',
  'tip.oware.hoard':
    'Let one pit grow until it can go right round. Its first pass fills their empty pits, and its second makes twos.',
  'tip.oware.ending':
    'Late in the game, play small moves that keep seeds in your row. What’s there at the end is yours.',
  'tip.ouril.forced':
    'If your opponent has only one pit with two seeds or more, you know their next move. Plan for it.',
  'tip.bao.front': 'Keep several front pits occupied. A full back row won’t save you if the front is emptied.',
  'tip.bao.facing': 'Occupied pits that face each other put both players at risk. See who can get there first.',
  'tip.bao.singles': 'With no reserve, single seeds can’t start a move. Keep some pits of two or more.',
  'tip.namua.learn': 'New to Bao? Play Bao la Kujifunza first. It’s the second stage of this game, on its own.',
  'tip.namua.house': 'Follow a safari to its end before you take it. You can only spend the house once.',
  'tip.tsoro.trace':
    'Work backwards: find an empty inner hole that faces stones, then look for a move that ends there.',
  'tip.tsoro.shelter': 'Stones in your outer row are safe while the hole in front of them is empty.',
  'tip.fuva.pairs':
    'While you have a hole of two or more, you must play one. Check where your last one would leave you.',
  'tip.baia.gaps': 'Each hole you empty on their side lets them start from the next one. See what you’re opening up.',
  'tip.baia.fullest': 'Use your extra takes on the holes that could capture next, and then on the fullest.',
};
