// The client knows no rules, so the engine vouches for its pictures of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { holesAfter } from '../../web-client/board/stones.js';
import { LESSONS } from '../../web-client/panels/lessons.js';
import { pitstone } from '../support/server.js';

for (const [game, { rules }] of Object.entries(LESSONS)) {
  test(`the pictures of ${game} show what its rules do`, async () => {
    for (const { name, pits, stores, steps } of rules) {
      const position = [...pits, ...stores, 'S'].join('-');
      const { stdout } = await pitstone(
        'replay',
        '--game',
        game,
        '--position',
        position,
        '--moves',
        'ABCDEF'[steps[0].from],
        '--json',
      );
      const [after] = JSON.parse(stdout).after;
      const shown = holesAfter({ start: { pits, stores }, history: [{ steps }] }, 1).map((stones) => stones.length);
      assert.deepEqual(shown, [...after.pits, ...after.stores], name);
    }
  });
}
