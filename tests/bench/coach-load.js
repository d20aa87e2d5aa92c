// The load for thinking.js: people who play top-level bots and ask for reviews without a pause. It runs in its own
// process until it is sent a message, and answers with how much it got done.
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { Learner } from './learner.js';

const [socketUrl, botGames, reviews] = process.argv.slice(2);
const GAMES = ['kalah', 'oware', 'kalah-standard', 'ouril', 'tsoro-fuva'];

// Lower this process's priority, since real players would not use the server's processors.
setPriority(constants.priority.PRIORITY_LOW);

const done = { reviewWaits: [], reviews: 0 };

async function keepPlaying(learner, index) {
  const settings = { game: GAMES[index % GAMES.length], opponent: 'bot', level: 5 };
  for (;;) await learner.ask({ type: 'leave', table: await learner.play(settings) });
}

async function keepReviewing(learner, index) {
  for (;;) {
    const table = await learner.play({ game: GAMES[index % GAMES.length], opponent: 'local' });
    await learner.review(table, (shown) => done.reviewWaits.push(shown));
    done.reviews++;
    await learner.ask({ type: 'leave', table });
  }
}

const crowd = (count) => Promise.all(Array.from({ length: Number(count) }, () => Learner.arrive(socketUrl)));
const players = await crowd(botGames);
players.forEach(keepPlaying);
(await crowd(reviews)).forEach(keepReviewing);
process.send('started');
await once(process, 'message');
process.send({ ...done, botWaits: players.flatMap(({ botWaits }) => botWaits) }, () => process.exit());
