// A long game's history is encoded once and kept. Its snapshots must still be exactly what the players were told.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { historyOf, holesAfter, sow, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { quietOwareMoves } from '../support/long-game.js';
import { startServer } from '../support/server.js';

test('snapshots follow a long game through more moves, a takeback and an agreed stop', async (t) => {
  const server = await startServer(t, { flags: ['--rate-limit', '0'] });
  const game = await startGame(server, { game: 'oware' });
  const { south, north, table } = game;
  const moves = quietOwareMoves(204);
  const told = [];
  async function playUntil(ply) {
    while (told.length < ply) told.push(await sow(game, moves[told.length]));
  }
  async function snapshot() {
    const seen = await (await arrive(server)).request('watch', { table });
    assert.deepEqual([seen.ply, seen.history], [told.length, historyOf(told)]);
    assert.deepEqual(JSON.parse((await get(server, `/api/tables/${table}`)).text).history, seen.history);
    return seen;
  }
  async function agreeTo(what) {
    await south.request('offer', { table, what });
    game.state = await north.request('accept', { table, what });
  }

  await playUntil(200);
  await snapshot();
  await playUntil(203);
  await snapshot();

  await agreeTo('takeback');
  told.pop();
  told.push(
    await sow(
      game,
      game.state.legal.find((move) => move !== moves[202]),
    ),
  );
  await snapshot();

  const { position } = game.state;
  await agreeTo('stop');
  const stopped = await snapshot();
  assert.ok(stopped.sweep.length > 0);
  assert.deepEqual(holesAfter(position, stopped.sweep), holesAfter(stopped.position));
  assert.deepEqual((await south.latest('table', ({ status }) => status === 'over')).history, stopped.history);
});
