// A class on one thinking thread: all play the strongest bot, and then all ask for a review at once. It also times
// reviews that have the server to themselves. See docs/development/performance.md.
import assert from 'node:assert/strict';
import { startServer } from '../support/server.js';
import { percentile, print, printMachine } from './figures.js';
import { Learner } from './learner.js';
import { readOptions } from './options.js';

const options = readOptions({
  games: [['kalah', 'kalah-standard', 'oware'], 'Which to play'],
  parts: [['replies', 'together', 'first', 'in-turn'], 'Which to measure'],
  pupils: [30, 'People in the class'],
  moves: [12, 'Moves that each plays against the strongest bot'],
  alone: [15, 'Reviews that have the server to themselves: each on a new server, and then in turn on one'],
  pace: [1, 'Multiplies the bots’ pauses while replies are timed'],
});
const inSeconds = (times) =>
  `median ${(percentile(times, 0.5) / 1000).toFixed(2)} s, slowest ${(Math.max(...times) / 1000).toFixed(2)} s`;

async function withClass(count, pace, lesson) {
  const server = await startServer(null, { flags: ['--rate-limit', '0', '--thinkers', '1', '--bot-pace', `${pace}`] });
  const learners = await Promise.all(Array.from({ length: count }, () => Learner.arrive(server.socketUrl)));
  const result = await lesson(learners);
  for (const learner of learners) learner.leave();
  await server.stop();
  return result;
}

async function timeReplies(learners, game) {
  await Promise.all(learners.map((learner) => learner.play({ game, opponent: 'bot', level: 5 }, options.moves)));
  return learners.flatMap((learner) => learner.botWaits);
}

async function timeReviews(learners, game) {
  const tables = await Promise.all(learners.map((learner) => learner.play({ game, opponent: 'bot', level: 2 })));
  const reviews = await Promise.all(learners.map((learner, index) => learner.review(tables[index])));
  if (game.startsWith('kalah')) assert.ok(reviews.every(({ exact }) => exact));
  return reviews.map(({ finished }) => finished);
}

printMachine();
for (const game of options.games) {
  console.log(game);
  if (options.parts.includes('replies')) {
    const replies = await withClass(options.pupils, options.pace, (learners) => timeReplies(learners, game));
    print('  level 5 replies', `${inSeconds(replies)}, of ${replies.length}`);
  }
  if (options.parts.includes('together')) {
    print('  reviews together', inSeconds(await withClass(options.pupils, 0, (all) => timeReviews(all, game))));
  }
  if (options.parts.includes('first')) {
    const times = [];
    while (times.length < options.alone) times.push(...(await withClass(1, 0, (one) => timeReviews(one, game))));
    print('  a first review', inSeconds(times));
  }
  if (options.parts.includes('in-turn')) {
    const times = [];
    await withClass(options.alone, 0, async (learners) => {
      for (const learner of learners) times.push(...(await timeReviews([learner], game)));
    });
    print('  reviews in turn', inSeconds(times));
  }
}
