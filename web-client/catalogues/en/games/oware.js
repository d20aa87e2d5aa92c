// The words that teach and describe Oware and Ouril. games/plan.js explains the keys.
export default {
  'card.oware.place': 'Ghana',
  'card.oware.pin': 'Oware',
  'card.oware.line': 'Capture twos and threes, and never leave your opponent hungry.',
  'card.ouril.place': 'Cabo Verde',
  'card.ouril.pin': 'Ouril',
  'card.ouril.line': 'Single seeds wait, and whoever takes a whole row must give back.',

  'goal.oware': 'Capture more seeds than your opponent does. There are 48, so 25 wins.',

  'brief.oware.sow':
    'Pick up all the seeds in one of your pits. Drop them one by one, counter-clockwise, skipping the stores and that pit.',
  'brief.oware.capture':
    'Last seed makes 2 or 3 in their row? Take them, and any run of 2s and 3s just before it in that row.',
  'brief.oware.feed':
    'If their row is empty, you must sow into it. A move that would take all they have takes nothing.',
  'brief.oware.end': 'First to 25 wins. If play is stuck or goes in circles, each keeps their own row.',
  'brief.ouril.single': 'Single seeds wait while you have a pit with more.',
  'brief.ouril.feed': 'If their row is empty, you must sow into it. If you emptied it, go again to do so.',

  'setUp.oware': 'Four seeds go in every pit. You have six pits, and a store that is only for what you capture.',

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

  'tip.oware.guard': 'Your pits with one or two seeds are the ones at risk, and most of all when they’re side by side.',
  'tip.oware.count': 'Count where each of your opponent’s pits would end before you choose your own.',
  'tip.oware.hoard':
    'Let one pit grow until it can go right round. Its first pass fills their empty pits, and its second makes twos.',
  'tip.oware.ending':
    'Late in the game, play small moves that keep seeds in your row. What’s there at the end is yours.',
  'tip.ouril.forced':
    'If your opponent has only one pit with two seeds or more, you know their next move. Plan for it.',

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

  'story.oware.people.ghana':
    'Oware is the Akan name for what is widely regarded as Ghana’s national board game. It has long been used to teach children arithmetic, and two rows scooped in the earth will do for a board.',
  'story.oware.people.relatives':
    'Its close relatives include Awalé in Côte d’Ivoire, Ayò among the Yoruba, and Wari in Mali. It crossed the Atlantic with enslaved West Africans, and is Warri in Antigua and Barbados.',
  'story.oware.people.onlookers':
    'A friendly game isn’t a quiet one: those who watch are expected to comment and advise.',
  'story.oware.word.oware':
    'Oware: a legend links the name to “he or she marries”, for two players who wed so as never to stop. It’s a story, not an etymology.',
  'story.oware.word.abapa': 'Abapa: Twi, given as “the good stone” or “the proper version”',
  'story.oware.word.houses': 'Houses: the pits',
  'story.oware.differs.stores':
    'The board is the same, but nothing is sown into a store and there are no extra turns. You capture in your opponent’s row, not your own, and you must give them seeds when they have none.',
  'story.oware.form.abapa': 'These are the Abapa rules, which adults play and tournaments use.',
  'story.oware.decided.slam':
    'Sources disagree about a grand slam. Some forbid it, and some end the game on it. Here it’s allowed, and captures nothing.',
  'story.oware.decided.stop': 'We stop at 25, where an older account plays on until every seed is taken.',
  'story.oware-family.decided.cycle':
    'At a table, players agree when the last seeds are only going in circles. Here the game also ends the first time a position repeats, and each keeps their own row.',
  'story.oware-family.decided.limit':
    'A game ends in the same way after 4,000 moves. That limit is our server’s, not a tradition.',
  'story.oware.source.programs':
    'The programs and rule notes of OpenSpiel, Joan Sala’s Aalina, Abstract Play and Oliver Merkel.',
  'story.oware.source.ludii': 'Ludii’s Oware. It cites Bennett (1927) and Murray, whom we know only through it.',
  'story.oware.source.society':
    'The Oware Society’s Abapa rules, as reproduced at s.helan.free.fr. We saw only the opening.',
  'story.oware.source.wikipedia': 'Wikipedia’s “Oware”, in part and in digest, for the background.',
  'story.ouril.people.islands':
    'Ouril came to Cabo Verde from the West African mainland. It’s played on every island, and most keenly on São Vicente, which declared it municipal intangible heritage in 2024 and gave it a day, 16 February.',
  'story.ouril.people.ring':
    'A game draws a ring of onlookers who advise and tease, and whoever is ahead may sing about it. Fieldwork found men playing in public places, and women mostly in private ones.',
  'story.ouril.people.abroad': 'Emigrants have taken it to Portugal, Angola and the United States.',
  'story.ouril.word.names': 'Ouril: also uril, oril, ouri, ori or urim, from island to island',
  'story.ouril.word.ouris': 'Ouris: the seeds, which are nickernuts',
  'story.ouril.word.ourinzeira': 'Ourinzeira: the shrub they grow on',
  'story.ouril.word.banco': 'Banco: the board',
  'story.ouril.differs.stores':
    'The board is the same, but nothing is sown into a store. You capture twos and threes in your opponent’s row, and must feed it when it’s empty.',
  'story.ouril.differs.oware':
    'It shares all that with Oware. What sets it apart is that single seeds must wait, and that a grand slam captures and moves again.',
  'story.ouril.form.schools':
    'The rules vary between islands. This form came from Cabo Verde and is used in Portugal’s school tournaments, which have drawn more than 1,200 players.',
  'story.ouril.decided.single':
    'Some accounts have no rule about single seeds, and one program forbids the grand slam. We follow the tournament rules.',
  'story.ouril.decided.feeding':
    'A single seed may be played when it’s the only way to feed. No traditional source says.',
  'story.ouril.decided.slam': 'A feeding move that is itself a grand slam earns yet another move.',
  'story.ouril.source.tournament': 'Mancala World, “Ouri (jogo)”, with tournament rules supplied by Miceu Tavares.',
  'story.ouril.source.programs': 'The programs and rule notes of Alfredo Moreira and Oliver Merkel.',
  'story.ouril.source.ludii':
    'Ludii’s Uril. It draws on fieldwork by Braz Dias and Braz Dias (2020), whose paper we haven’t seen.',
  'story.ouril.source.guides': 'German Wikipedia, gamexpla.in, and the opening of a guide at salcaboverde.com.',
  'story.ouril.source.press':
    'For the background: Expresso das Ilhas, Santiago Magazine, A Semana, and the blogs of Brito-Semedo and the Benrós family.',
  'story.ouril.source.book': 'The standard book is Albertino Graça’s Jogo de Oril (1998). We haven’t seen it.',
};
