// Secrets, talk and forgotten names must not be found in the logs or the data folder.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { filesHolding } from '../support/data-folder.js';
import { historyOf, playOn, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { pitstone, startServer } from '../support/server.js';
import { until } from '../support/wait.js';

test('tokens and passes reach neither the logs nor the data folder, and talk is not logged', async (t) => {
  const server = await startServer(t);
  const game = await startGame(server, { names: ['Akosua Frimpong', 'Kofi'] });
  const { south, north, table } = game;
  await playOn(game, 4);
  const { pass } = await south.request('carry_seat', { table });
  await south.request('say', { table, text: 'meet me at the market' });
  await arrive(server, { token: south.token });
  await south.ask('hello', { protocol: 2, token: south.token });
  await get(server, `/nothing?token=${north.token}`);
  await server.kill();

  assert.notDeepEqual(filesHolding(server.data, 'Akosua Frimpong'), [], 'The search should find what is stored');
  assert.ok(!(server.stdout + server.stderr).includes('meet me'));
  for (const secret of [south.token, north.token, pass]) {
    assert.ok(!(server.stdout + server.stderr).includes(secret), `${secret} was logged`);
    assert.deepEqual(filesHolding(server.data, secret), [], `${secret} was stored`);
  }
  for (const secret of [south.token, north.token, pass]) {
    const bytes = Buffer.from(secret, /^[0-9a-f]+$/.test(secret) ? 'hex' : 'base64url');
    assert.deepEqual(filesHolding(server.data, bytes), [], `${secret} was stored as bytes`);
  }
});

test('talk leaves the data folder with its author, and with its table', async (t) => {
  const server = await startServer(t);
  const { south, north, table } = await startGame(server);
  await south.request('say', { table, text: 'meet me at the market' });
  await north.request('say', { table, text: 'under the baobab' });
  assert.notDeepEqual(filesHolding(server.data, 'meet me at the market'), []);
  await south.request('forget');
  assert.deepEqual(filesHolding(server.data, 'meet me at the market'), []);
  assert.notDeepEqual(filesHolding(server.data, 'under the baobab'), []);
  await pitstone('close', '--data', server.data, table);
  assert.deepEqual(filesHolding(server.data, 'under the baobab'), []);
});

test("forgetting someone erases their names from the data folder, and leaves the opponent's game whole", async (t) => {
  const server = await startServer(t);
  const game = await startGame(server, { names: ['Akosua Frimpong', 'Kofi'] });
  const { south, north, table } = game;
  await south.request('rename', { name: 'Nana Agyemang-Boateng' });
  const moves = await playOn(game, 6);
  const traces = () => ['Frimpong', 'Agyemang'].flatMap((name) => filesHolding(server.data, name));
  assert.notDeepEqual(traces(), []);

  await south.request('forget');
  await until(() => traces().length === 0, 'the names to leave the data folder');

  await server.kill();
  await server.start();
  assert.notEqual((await arrive(server, { token: south.token })).player, south.player);
  const seen = await (await arrive(server, { token: north.token })).request('watch', { table });
  assert.deepEqual([seen.you, seen.seats.south.name, seen.history], ['north', '', historyOf(moves)]);
});

test('visitors who only say hello are not stored', async (t) => {
  const server = await startServer(t);
  await (await arrive(server, { name: 'Only Passing' })).request('list_tables');
  await server.stop();
  assert.deepEqual(filesHolding(server.data, 'Only Passing'), []);
});
