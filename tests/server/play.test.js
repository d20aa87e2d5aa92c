// Playing a game over a WebSocket: who is sent which messages, and in what order.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive, connect } from '../support/client.js';
import { historyOf, holesAfter, playOn, sow, startGame } from '../support/game.js';
import { startServer } from '../support/server.js';

const flags = ['--rate-limit', '0'];

test('two players, and a watcher who comes halfway, see the same whole game', async (t) => {
  const server = await startServer(t, { flags });
  const game = await startGame(server);
  const { south, north, table } = game;
  const moves = await playOn(game, 10);
  const watcher = await arrive(server);
  const halfway = await watcher.request('join', { table });
  assert.equal(halfway.you, null);
  assert.deepEqual(halfway.history, historyOf(moves));
  moves.push(...(await playOn(game)));

  let position = halfway.start;
  for (const sown of moves) {
    assert.deepEqual(holesAfter(position, sown.steps), holesAfter(sown.position), `the steps of move ${sown.ply}`);
    position = sown.position;
  }
  assert.equal(position.stores[0] + position.stores[1], 48);

  for (const [client, from] of [
    [south, 0],
    [north, 0],
    [watcher, 10],
  ]) {
    const end = await client.request('watch', { table });
    assert.deepEqual([end.status, end.result, end.position], ['over', moves.at(-1).result, position]);
    assert.deepEqual(end.history, historyOf(moves));
    assert.deepEqual(historyOf(client.received.filter(({ type }) => type === 'sown')), historyOf(moves.slice(from)));
  }
});

test('a move sent twice is played once, and answered again to its sender alone', async (t) => {
  const game = await startGame(await startServer(t, { flags }));
  const { south, north, table } = game;
  const first = await sow(game, 'C');
  await playOn(game, 4);

  const again = await south.request('sow', { table, ply: 0, move: 'C' });
  assert.deepEqual(again, { ...first, re: again.re });
  assert.equal((await north.request('watch', { table })).ply, 5);
  assert.equal(north.received.filter(({ type, ply }) => type === 'sown' && ply === 0).length, 1);
});

test('requests sent without waiting take effect in order, and each is answered once', async (t) => {
  const server = await startServer(t, { flags });
  const owner = await arrive(server);
  const { table } = await owner.request('create', { game: 'kalah', opponent: 'local' });

  const client = await connect(server);
  const answers = await Promise.all([
    client.ask('hello', { protocol: 1, token: owner.token }),
    client.ask('join', { table }),
    client.ask('sow', { table, ply: 0, move: 'C' }),
    client.ask('sow', { table, ply: 1, move: 'C' }),
    client.ask('nonsense'),
    client.ask('sow', { table, ply: 1, move: 'F' }),
    client.ask('rename', { name: 'Abena' }),
    client.ask('watch', { table }),
  ]);
  assert.deepEqual(
    answers.map(({ type, code }) => code ?? type),
    ['welcome', 'table', 'sown', 'illegal_move', 'bad_request', 'sown', 'renamed', 'table'],
  );
  assert.deepEqual([answers.at(-1).ply, answers.at(-1).seats.south.name], [2, 'Abena']);
  assert.deepEqual(client.received.filter(({ re }) => re !== undefined).length, answers.length);
});

test('an id comes back as it was sent', async (t) => {
  const client = await arrive(await startServer(t));
  for (const id of [0, -1, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, '', '7', '"\\\n🐺', 'x'.repeat(64)]) {
    assert.equal((await client.request('list_tables', { id })).re, id);
  }
});

test('a code is read in any letter case, with spaces and hyphens', async (t) => {
  const { south, table } = await startGame(await startServer(t));
  const spoken = ` ${table.slice(0, 3)}-${table.slice(3, 5)} ${table.slice(5)}`.toLowerCase();
  assert.equal((await south.request('watch', { table: spoken })).table, table);
});

test('unknown fields are ignored, and an optional field may be null', async (t) => {
  const client = await connect(await startServer(t));
  client.send({ type: 'hello', protocol: 1, name: null, token: null, id: null, colour: { of: ['stones'] } });
  assert.equal((await client.next('welcome')).name, '');
  const table = await client.request('create', { game: 'kalah', seat: null, opponent: null, clock: null });
  assert.deepEqual([table.you, table.opponent, table.clock], ['south', 'friend', null]);
});

test('names that look like markup, or end in an emoji, arrive and survive a restart as they are', async (t) => {
  const server = await startServer(t);
  const names = ['<img onerror=alert(1)>', '"\\</script> 🐺'];
  const { table, state } = await startGame(server, { names });
  assert.deepEqual([state.seats.south.name, state.seats.north.name], names);

  await server.restart();
  assert.deepEqual((await (await arrive(server)).request('watch', { table })).seats, state.seats);
});
