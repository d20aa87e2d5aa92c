// The family of games: their people, words and sources. A section of a game's page is every entry under
// `story.SHELF.SECTION.`, in this order. family/story.js says which shelves a game draws on.
export default {
  'family.title': 'The mancala family',
  'family.lead':
    'Mancala isn’t one game. It’s a large family of sowing games, and each was shaped by the people who play it, with its own board, words and customs. No set of rules is the true one.',
  'family.these': 'Here are a few of them, each in one of its local forms. There are many more.',
  'family.all': 'All the games',
  'family.choose': 'Choose a game',
  'family.meet': 'Meet the family',
  'family.meetText': 'Each has its own people, words and rules.',
  'family.change': 'Change',
  'family.play': 'Play {game}',
  'family.toRules': 'Learn the rules first',
  'family.lesson': 'Learn it in two minutes',
  'family.lessonAgain': 'Take the two-minute lesson',
  'family.puzzles': 'Puzzles',
  'family.rules': 'How to play',
  'family.next': 'Next: {game}',
  'family.missing': 'We don’t have that game',
  'family.missingText': 'The family is large, and we only have a few of its games so far.',
  'section.people': 'Where it’s played',
  'section.word': 'Its own words',
  'section.differs': 'If you know Kalah',
  'section.form': 'Which form this is',
  'section.decided': 'What we had to decide',
  'section.source': 'Sources',

  'card.kalah.place': 'Modern · our house game',
  'card.kalah.line': 'A twentieth-century game that you can learn in a minute.',
  'card.kalah-standard.place': 'Modern · the common rules',
  'card.kalah-standard.line': 'Kalah as it’s usually played elsewhere, with one capture fewer.',
  'card.oware.place': 'Ghana',
  'card.oware.line': 'Capture twos and threes, and never leave your opponent hungry.',
  'card.ouril.place': 'Cabo Verde',
  'card.ouril.line': 'Single seeds wait, and whoever takes a whole row must give back.',
  'card.bao-kujifunza.place': 'East Africa',
  'card.bao-kujifunza.line': 'Bao for learning: four rows, long relays, and no seed ever leaves.',
  'card.bao-kiswahili.place': 'Zanzibar',
  'card.bao-kiswahili.line': 'The masters’ game, with a reserve to bring in and a house to keep.',
  'card.tsoro-fuva.place': 'North-east Zimbabwe',
  'card.tsoro-fuva.line': 'Race round your own two rows, and stop facing their stones.',
  'card.tsoro-baia.place': 'Zimbabwe',
  'card.tsoro-baia.line': 'A long board, where each capture lets you pick more holes to empty.',
  'card.tsoro-baia.caution':
    'These rules rest on a single summary of one old account. No player has reviewed them yet, and we’d welcome one who would.',

  'story.kalahs.people.modern':
    'Kalah is a modern game, made in the twentieth century from the mancala family’s ideas. It isn’t ancient, and it isn’t a traditional African game.',
  'story.kalahs.people.first':
    'We put it first because it’s quick to learn, so two strangers can be playing in a minute.',
  'story.kalahs.word.pit': 'Pit: one of the six hollows in your row',
  'story.kalahs.word.store': 'Store: the long hollow on your right, where your stones gather',
  'story.kalahs.word.sow': 'Sow: to drop a handful of stones, one to a pit',
  'story.kalah.form.house':
    'These are The House Blend’s house rules: six pits a side, four stones in each, and a last stone in an empty pit of yours is always captured.',
  'story.kalah-standard.differs.lone':
    'Only one thing differs from our house game. A last stone in an empty pit of yours stays there if the pit opposite is empty too.',
  'story.kalah-standard.form.common':
    'This is the common form elsewhere, with six pits a side and four stones in each.',
  'story.kalahs.decided.majority': 'We tell you when 25 stones have secured the win, but the game runs on to its end.',
  'story.kalah.source.house': 'The House Blend’s own rules for its tables.',
  'story.kalah-standard.source.openSpiel': 'OpenSpiel, a library of games whose “mancala” plays by these rules.',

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
  'story.twoRows.decided.cycle':
    'At a table, players agree when the last seeds are only going in circles. Here the game also ends the first time a position repeats, and each keeps their own row.',
  'story.twoRows.decided.limit':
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

  'story.bao.people.where':
    'Bao is played in Tanzania, Kenya and the Comoros, in parts of Burundi and the DR Congo, and in Malawi, where a close form is called Bawo. On Zanzibar its masters are held in high regard.',
  'story.bao.people.history':
    'The Mombasa poet Muyaka bin Haji wrote of it in the 1820s. Tanzania’s Bao society, Chama cha Bao, dates from 1966, and there are tournaments on the mainland, on Zanzibar, on Lamu and in Malawi.',
  'story.bao.word.bao': 'Bao: Swahili for “board”',
  'story.bao.word.kete': 'Kete: the seeds, from the mkomwe plant',
  'story.bao.word.mashimo': 'Mashimo: the pits',
  'story.bao.word.kichwa': 'Kichwa: “head”, the pit at each end of a front row',
  'story.bao.word.kimbi': 'Kimbi: the pit next to a kichwa',
  'story.bao.word.takasa': 'Takasa: a move without a capture, also takata',
  'story.bao.word.hamna': 'Bao hamna: a win by clearing the front row. Hamna is “there is none”.',
  'story.bao.word.bingwa': 'Bingwa, fundi: a master',
  'story.bao-kujifunza.word.kujifunza': 'Bao la Kujifunza: “Bao for learning”',
  'story.bao-kiswahili.word.nyumba': 'Nyumba: “house”, the square pit',
  'story.bao-kiswahili.word.stages': 'Namua, mtaji: the stages with and without a reserve',
  'story.bao-kiswahili.word.mkononi': 'Mkononi: “in the hand”, a win while seeds are still in reserve',
  'story.bao.differs.rows':
    'Almost everything is new. You have two rows, and sow only in them, either way round. One move can run on for many handfuls. There’s no score: what you capture is sown on your own side.',
  'story.bao-kujifunza.form.learner':
    'This is the learner’s game: the second stage of Bao la Kiswahili played alone, with no reserve, no houses and no blocking.',
  'story.bao-kiswahili.form.zanzibar': 'This is the full game as the masters of Zanzibar play it.',
  'story.bao.form.oral':
    'Bao was handed down by word of mouth, and differs from place to place. Alex de Voogt wrote down the Zanzibar masters’ rules between 1991 and 1995, and we follow the version that Donkers drew from his record for computers.',
  'story.bao.decided.endless':
    'Some sowings would go round for ever. We don’t allow a move that needs more than 1,000 handfuls. The number is ours.',
  'story.bao.decided.draw':
    'The traditional game has no draws. Ours is drawn if a position occurs three times, or after 1,000 moves, which should almost never happen.',
  'story.bao.decided.singles':
    'A player left with only single seeds and no reserve loses when their turn comes, and not before.',
  'story.bao-kujifunza.decided.takasia':
    'One program uses takasia, the blocking rule, in this game too. Our other sources don’t, nor do we.',
  'story.bao-kiswahili.decided.house':
    'Sources differ over the house in the second stage. Here its one privilege is that it can’t be blocked while it’s working.',
  'story.bao-kiswahili.decided.takasia':
    'Whoever blocks a pit doesn’t have to capture it next. Some rules say they must.',
  'story.bao.source.donkers':
    'H. H. L. M. Donkers, “Zanzibar Bao Rules for the Computer”, and his program, with eight masters’ games.',
  'story.bao.source.nierse': 'Rob Nierse, “Bao”, in The Game Cabinet.',
  'story.bao.source.programs':
    'The Board Game Arena edition’s rulebook and program, and the programs of Abstract Play, talvola and Seed Mind.',
  'story.bao.source.quoted':
    'Nino Vessella and K.I.B.A.’s summary of the rules, in part. The rest of it, and Mancala World, only as others quote them.',
  'story.bao.source.wikipedia': 'The openings of Wikipedia’s English and German articles, for the background.',
  'story.bao.source.unseen':
    'Known to us only through those: de Voogt, Limits of the Mind (1995), and Kronenburg, Donkers and de Voogt, “Never-Ending Moves in Bao” (2006).',

  'story.tsoro.people.many':
    'There’s no single Tsoro. Among the Shona of Zimbabwe the word covers several board games, and the sowing games that bear it change from place to place.',
  'story.tsoro.people.ground':
    'The board is usually dug in the ground, and pebbles, fruit stones or bottle tops serve as pieces. When it was recorded in 1964 it was mainly a men’s game, played out of doors and in public. It’s valued for teaching children to count and to think ahead.',
  'story.tsoro.word.tsoro': 'Tsoro: a Shona word for board games',
  'story.tsoro.word.fuva': 'Fuva, imbwe: other names for the sowing game',
  'story.tsoro.word.magomba': 'Magomba: the holes',
  'story.tsoro.word.matombo': 'Matombo: the stones',
  'story.tsoro-fuva.word.misoro': 'Misoro: “heads”, holes where some forms let a player rest',
  'story.tsoro-baia.word.baia': 'Baia: a capture',
  'story.tsoro.differs.rows':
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
  'story.tsoro.decided.endless': 'We don’t allow a move that needs more than 1,000 handfuls, since it might never end.',
  'story.tsoro.decided.chase':
    'No source says how an endless chase finishes. After 100 moves without a capture, we count the stones on the board.',
  'story.tsoro-fuva.source.matthews':
    'J. B. Matthews, “Notes on Some African Stone Games”, NADA 9(1), 1964. We saw its opening, and the rest only as Ludii quotes it.',
  'story.tsoro-fuva.source.others':
    'Ludii’s Tsoro games, Mancala World’s “Tsoro”, and Book Drum’s note on a form from Mwenezi.',
  'story.tsoro-baia.source.ludii':
    'Ludii’s “Tsoro (Baia)”, from the Digital Ludeme Project: our only source for the rules.',
  'story.tsoro-baia.source.tracey': 'Tracey (1931), which it summarises. We haven’t seen it.',
  'story.tsoro.source.background':
    'For the background: parts of Wikipedia’s “Tsoro”, of Matthews, of books by Bent and R. N. Hall and of a Project MUSE text on children’s games, and princesstafadzwa.com.',
};
