// A wrong or malformed request gets a clear error, changes nothing and leaves the connection open.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive, connect } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { playOn, sow, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { startServer } from '../support/server.js';

const flags = ['--rate-limit', '0'];

async function stateOf(server, table) {
  return { ...JSON.parse((await get(server, `/api/tables/${table}`)).text), presence: null };
}

/** Fails unless the sow gets that error, in a sentence, and leaves the table as it was. */
async function assertRefused(server, client, fields, code, reason) {
  const before = await stateOf(server, fields.table);
  const answer = await client.ask('sow', fields);
  assert.deepEqual([answer.type, answer.code, answer.reason], ['error', code, reason]);
  assert.match(answer.message, /^\S.* .*\.$/);
  assert.deepEqual(await stateOf(server, fields.table), before);
}

test('a move that may not be made is refused', async (t) => {
  const server = await startServer(t, { flags });
  const game = await startGame(server);
  const { south, north, table } = game;
  const watcher = await arrive(server);
  await watcher.request('watch', { table });
  await sow(game, 'C');
  const refused = (client, move, ...error) =>
    assertRefused(server, client, { table, ply: game.state.ply, move }, ...error);

  await t.test('out of turn', () => refused(north, 'a', 'not_your_turn'));
  await t.test('from an empty pit', () => refused(south, 'C', 'illegal_move', 'empty_pit'));
  await t.test("from the opponent's pit", () => refused(south, 'a', 'illegal_move', 'not_your_pit'));
  await t.test('from no pit', () => refused(south, 'G', 'illegal_move', 'no_such_pit'));
  await t.test('by a watcher', () => refused(watcher, 'A', 'not_seated'));
  await t.test('after the end', async () => {
    await playOn(game);
    await refused(south, 'A', 'game_over');
    await refused(north, 'a', 'game_over');
  });
});

// Each request has the fault named and every later one that it can have.
test('a sow is checked in the documented order', async (t) => {
  const server = await startServer(t, { flags });
  const game = await startGame(server);
  const { south, north, table } = game;
  const [silent, stranger] = await Promise.all([connect(server), arrive(server)]);
  const wrong = { table, ply: 9, move: 'Z', takebacks: 3 };
  const nowhere = { ...wrong, table: 'BBBBBBB' };

  await assertRefused(server, silent, { ...nowhere, ply: 'nine' }, 'bad_request');
  await assertRefused(server, silent, nowhere, 'hello_first');
  await assertRefused(server, stranger, nowhere, 'no_such_table');
  await assertRefused(server, stranger, wrong, 'not_seated');

  const waiting = (await south.request('create', { game: 'kalah', seat: 'north' })).table;
  await assertRefused(server, south, { ...wrong, table: waiting }, 'stale_ply');
  await assertRefused(server, south, { ...wrong, table: waiting, takebacks: 0 }, 'not_started');

  await assertRefused(server, north, { table, ply: 9, move: 'Z' }, 'stale_ply');
  await assertRefused(server, north, { table, ply: 0, move: 'Z' }, 'not_your_turn');
  await assertRefused(server, south, { table, ply: 0, move: 'Z' }, 'illegal_move', 'no_such_pit');

  await sow(game, 'A');
  await north.request('resign', { table });
  await assertRefused(server, south, { table, ply: 0, move: 'A', takebacks: 3 }, 'stale_ply');
  assert.equal((await south.ask('sow', { table, ply: 0, move: 'A' })).type, 'sown');
  await assertRefused(server, south, { table, ply: 9, move: 'Z' }, 'game_over');
});

test('a malformed message is a bad_request, and play goes on', async (t) => {
  const server = await startServer(t, { flags });
  const game = await startGame(server);
  const { south, table } = game;
  const before = await stateOf(server, table);
  const move = (fields) => `{"type":"sow","table":"${table}",${fields}}`;
  const good = move('"ply":0,"move":"C"');

  const malformed = [
    ...['', ' ', 'sow', 'null', '7', '"sow"', '[]', `[${good}]`, '{}', '{"type":7}', '{"type":"dance"}'],
    ...[good.slice(0, -1), `${good}x`, `${good}${good}`, `${good}\0`, good.replace('sow', 'SOW')],
    ...['"0"', '0.5', '-1', 'false', 'null', '[0]', '4294967296', '18446744073709551616', '1e999'].map((ply) =>
      move(`"ply":${ply},"move":"C"`),
    ),
    ...['2', 'null', '["C"]', '"\\ud800"', `"${'C'.repeat(65)}"`].map((pit) => move(`"ply":0,"move":${pit}`)),
    ...['"id":1.5', '"id":{}', '"id":9007199254740992', `"id":"${'x'.repeat(65)}"`, '"ply":0', '"takebacks":"0"'].map(
      (more) => move(`"ply":0,"move":"C",${more}`),
    ),
    move('"move":"C"'),
    '{"type":"sow","ply":0,"move":"C"}',
    '{"type":"create","game":"chess"}',
    '{"type":"create","game":"kalah","seat":"east"}',
    '{"type":"create","game":"kalah","clock":{"initial_ms":999,"increment_ms":0}}',
    '{"type":"hello","protocol":1}',
  ];
  for (const text of malformed) {
    south.send(text);
    const answer = await south.next(({ type }) => type === 'error' || type === 'sown');
    assert.equal(answer.code, 'bad_request', text);
    assert.match(answer.message, /^\S.* .*\.$/, text);
  }

  assert.deepEqual(await stateOf(server, table), before);
  assert.equal((await south.request('list_tables')).mine.length, 1);
  assert.equal((await sow(game, 'C')).ply, 0);
});

test('a request for the wrong kind of room, or with a setting out of range, is refused', async (t) => {
  const server = await startServer(t, { flags });
  const single = await Evening.create(server, { tables: 4 }, ['Ama']);
  const day = 86_400_000;
  const later = await (
    await Evening.create(server)
  ).runAgain({ starts_ms: Date.now() + 2 * day, doors_before_ms: day });
  const { club } = later;
  const stranger = await arrive(server, { name: 'Kofi' });
  const seasons = (count) => Array.from({ length: count }, (_, index) => ({ name: 'Season', from_ms: index }));
  const refusals = [
    ['no_such_event', undefined, stranger.ask('open_club', { club: 'BBBBBBBB' })],
    ['no_such_event', undefined, stranger.ask('open_club', { club: single.event })],
    ['not_allowed', 'club', stranger.ask('open_event', { event: club.event })],
    ['not_allowed', 'club', stranger.ask('join_event', { event: club.event })],
    ['not_allowed', 'club', club.askHost('start_round')],
    ['not_allowed', 'no_club', single.askHost('list_members')],
    ['not_allowed', 'no_club', single.askHost('recognise', { guest: 1, member: null })],
    ['not_allowed', 'not_a_member', stranger.ask('allow_naming', { club: club.event, allowed: true })],
    ['not_allowed', 'doors_closed', stranger.ask('join_event', { event: later.event })],
    ['not_allowed', 'tables', single.askHost('assign_tablet', { number: 5 })],
    ...[
      single.askHost('configure', { best_of: 1 }),
      single.askHost('configure', { best_of: 10 }),
      single.askHost('configure', { length_ms: 59_999 }),
      single.askHost('configure', { starts_ms: -1 }),
      single.askHost('assign_tablet', { number: 0 }),
      single.askHost('add_time', { table: 'BBBBBBB', seat: 'south', ms: 3_600_001 }),
      club.askHost('configure_club', { seasons: seasons(101) }),
      club.askHost('export_club', { file: 'json' }),
      stranger.ask('open_club', { club: club.event, season: -1 }),
    ].map((asked) => ['bad_request', undefined, asked]),
  ];
  for (const [index, [code, reason, asked]] of refusals.entries()) {
    const answer = await asked;
    assert.deepEqual([answer.code, answer.reason], [code, reason], `Refusal ${index}`);
    assert.match(answer.message, /^\S.* .*\.$/);
  }
  assert.equal((await club.host('configure_club', { seasons: seasons(100) })).type, 'event');
});

test('a hello in another protocol is refused, and may be tried again', async (t) => {
  const client = await connect(await startServer(t));
  assert.equal((await client.ask('hello', { protocol: 2 })).code, 'bad_request');
  assert.equal((await client.ask('list_tables')).code, 'hello_first');
  assert.equal((await client.hello()).type, 'welcome');
});
