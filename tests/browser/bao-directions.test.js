// A Bao move's L or R is put into words from its steps if it was played, and from its `entry` if the coach suggests it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entryOf, wayRound } from '../../web-client/board/directions.js';
import { originOf } from '../../web-client/board/stones.js';
import { playOn, startGame } from '../support/game.js';
import { startServer } from '../support/server.js';

for (const id of ['bao-kujifunza', 'bao-kiswahili']) {
  test(`every L and R in a game of ${id} is named as its stones really go`, async (t) => {
    const game = await startGame(await startServer(t), { game: id });
    const { board, table } = game.state;
    const moves = await playOn(game);
    for (const sown of moves) {
      const [start, { kind, pit }] = [originOf(sown), entryOf(sown)];
      const left = sown.move.includes('L');
      if (kind === 'kichwa') assert.match(board.pits[pit].name, left ? /^a1$/i : /^a8$/i, sown.move);
      else assert.equal(wayRound(board, start, pit) === 'clockwise', left !== /^a/i.test(sown.move), sown.move);
    }

    await game.south.request('review', { table });
    const { plies } = await game.south.next(({ type }) => type === 'review');
    const agreed = plies.filter(({ ply, best }) => best.move === moves[ply].move);
    for (const { ply, best } of agreed) assert.deepEqual(best.entry, entryOf(moves[ply]), best.move);
    assert.ok(
      moves.length >= 10 && agreed.length > 0,
      `${moves.length} moves, and the coach agreed with ${agreed.length}`,
    );
  });
}
