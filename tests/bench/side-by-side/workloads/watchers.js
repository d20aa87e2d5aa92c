// The watchers of one table, in a process of their own so that they cannot delay the timing of players.
import { clientFor } from '../contenders.js';
import { checkBoard, inTurn, longestGame } from '../tables.js';

process.once('message', async ({ name, port, table, count, moves }) => {
  const Client = await clientFor(name);
  const heardAt = Array.from({ length: moves }, () => []);
  let finished = 0;
  await inTurn(count, () => {
    let heard = 0;
    return new Client(port, (ply, holes) => {
      checkBoard(longestGame, ++heard, ply, holes);
      heardAt[ply - 1].push(performance.timeOrigin + performance.now());
      if (ply === moves && ++finished === count) process.send(heardAt);
    }).watch(table);
  });
  process.send('watching');
});
process.on('disconnect', () => process.exit());
