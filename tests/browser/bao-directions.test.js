// The coach names a Bao move from its notation, and the history from its steps. They must agree.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { meaningOfSide, wayRound } from '../../web-client/board/directions.js';
import { originOf, sownBy } from '../../web-client/board/stones.js';
import { playOn, startGame } from '../support/game.js';
import { startServer } from '../support/server.js';

for (const id of ['bao-kujifunza', 'bao-kiswahili']) {
  test(`every L and R in a game of ${id} is named as its stones really go`, async (t) => {
    const game = await startGame(await startServer(t), { game: id });
    const { board } = game.state;
    let before = game.state.position;
    let checked = 0;
    for (const sown of await playOn(game)) {
      const [side] = /[LR]/.exec(sown.move) ?? [];
      const [start, [first]] = [originOf(sown), sownBy(sown.steps)];
      if (side) {
        const entersAtAnEnd = sown.steps[1].kind === 'capture';
        const expected = entersAtAnEnd
          ? { way: 'kichwa', pit: board.pits[first].name }
          : { way: wayRound(board, start, first) };
        assert.deepEqual(meaningOfSide(board, [...before.pits, ...before.stores], start, side), expected, sown.move);
        checked++;
      }
      before = sown.position;
    }
    assert.ok(checked >= 10, `Only ${checked} moves had a side`);
  });
}
