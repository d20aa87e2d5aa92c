// The first lessons, which learn/steps.js puts in order. A step without a `title` has its rule's. `ask` sets the task,
// `hint` follows a wrong tap, `next` and `nextHint` do the same for a second move, and `done` says what happened. Each
// should fit four lines of a small phone, and hold whichever way the board lies.
export default {
  'lesson.title': 'Learn {game}',
  'lesson.step': 'Step {number} of {count}',
  'lesson.next': 'Next',
  'lesson.finish': 'Finish',
  'lesson.again': 'Once more',
  'lesson.back': 'Back',
  'lesson.follow': 'For now, follow the glow.',
  'lesson.challenge': 'A small challenge',
  'lesson.missed.guided': 'That’s a fair move too.',
  'lesson.missed.again': 'That earns another turn, but it’s not the one.',
  'lesson.missed.capture': 'That captures {pieces}, but there’s better.',
  'lesson.missed.ours': 'That ends in your pit {pit}.',
  'lesson.missed.theirs': 'That ends in your opponent’s pit {pit}.',
  'lesson.kept': 'We’ve kept your place in the lesson.',
  'lesson.done': 'You can play {game}',
  'lesson.done.free': 'The rest comes with playing. Our gentlest bot is a good first opponent.',
  'lesson.done.seated': 'The rest comes with playing. Enjoy your game!',
  'lesson.bot': 'Play a first game',
  'lesson.ready': 'I’m ready',
  'lesson.rules': 'All the rules',

  'try.kalah.sow.ask':
    'Gather more stones in your store than your opponent, and you win. Tap the glowing pit to sow its four stones.',
  'try.kalah.sow.done':
    'One stone in each pit, round the board. Your own store gets one in passing. Your opponent’s is always skipped.',
  'try.kalah.again.ask': 'If your last stone lands in your store, you go again. Which pit would do that? Tap it.',
  'try.kalah.again.hint': 'Each pit has four stones, so look for the one that’s four steps from your store.',
  'try.kalah.again.done': 'Four stones, four steps, and it’s your turn again. Always look for this first.',
  'try.kalah.capture.ask':
    'End in an empty pit on your side, and you capture the stones opposite. Your pit D is empty. Can you land there?',
  'try.kalah.capture.hint': 'Count back from D, and find a pit with as many stones as steps.',
  'try.kalah.capture.done': 'The six opposite go to your store, and your last stone goes with them. That’s seven!',
  'try.kalah.captureAlone.ask': 'What if there’s nothing opposite the empty pit? Tap the glowing one and see.',
  'try.kalah.captureAlone.done': 'At this table, your last stone goes to your store even so. Every one counts.',
  'try.kalah.noCaptureAlone.ask': 'What if there’s nothing opposite the empty pit? Tap the glowing one and see.',
  'try.kalah.noCaptureAlone.done': 'There’s no capture, and your stone stays where it fell.',
  'try.kalah.end.ask': 'The game ends as soon as either side is empty. You have one stone left. Sow it.',
  'try.kalah.end.done': 'Your opponent keeps the five on their side. The fuller store wins: yours, by 25 to 23.',
  'try.kalah.challenge.ask':
    'Capture the eight stones in your opponent’s pit c before they get a turn. It takes two moves.',
  'try.kalah.challenge.hint': 'You need pit D to be empty, and you need another turn. One move does both.',
  'try.kalah.challenge.next': 'D is empty, and it’s still your turn. Now land your last stone there.',
  'try.kalah.challenge.nextHint': 'Count back from D, and find a pit with as many stones as steps.',
  'try.kalah.challenge.done': 'An extra turn, then a capture of nine. That’s how Kalah is won.',

  'try.oware.sow.ask': 'Capture 25 of the 48 seeds, and you win. First, sowing: tap the glowing pit.',
  'try.oware.sow.done': 'One seed in each pit, round the board. None goes into a store: those are only for captures.',
  'try.oware.capture.ask':
    'If your last seed makes two or three in a pit of your opponent’s, you take them. Find the move that does.',
  'try.oware.capture.hint': 'Only your pit of six reaches their side.',
  'try.oware.capture.done':
    'You took that two, and worked backwards for as long as you found twos and threes. Seven seeds!',
  'try.oware.lap.ask': 'Twelve seeds or more go right round the board. Tap the glowing pit, and keep an eye on it.',
  'try.oware.lap.done': 'The sowing hopped over the pit it came from, which always stays empty.',
  'try.oware.feed.ask': 'Your opponent has no seeds left, so you must give them some if you can. Which pit does that?',
  'try.oware.feed.hint': 'Those three seeds would all stay on your side. Look nearer the end of your row.',
  'try.oware.feed.done': 'Now they can play. If no pit had reached them, the game would end and you’d keep your seeds.',
  'try.oware.slam.ask': 'This move makes a two and a three, but they’re all that your opponent has. Tap it and see.',
  'try.oware.slam.done': 'A move that would take everything takes nothing. You always leave them something to play.',
  'try.oware.challenge.ask': 'You have 18 seeds, and 25 wins. Can you get there in one move?',
  'try.oware.challenge.hint': 'You need seven. Look for a sowing that leaves a run of twos and threes.',
  'try.oware.challenge.done': 'Two, three and two make seven, and that’s 25. Each keeps their own row, and you win!',
  'try.ouril.single.ask': 'A single seed must wait while another pit of yours has more. So which pit may you play?',
  'try.ouril.single.hint': 'A single seed has to wait. Play the pair.',
  'try.ouril.single.done':
    'That’s it. Single seeds move when they’re all you have, or your only way to feed an empty row.',
  'try.ouril.slam.ask': 'In Ouril you may capture every seed in their row. Tap the glowing pit.',
  'try.ouril.slam.next': 'You took all five, so you move again and must feed them. Tap the glowing pit.',
  'try.ouril.slam.done': 'One seed goes across, and the game carries on.',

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
};
