// A shared tablet as a numbered table, and an arbiter's rulings on a game.
import assert from 'node:assert/strict';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { playOn, sow, startGame } from '../support/game.js';
import { onBothStores } from '../support/stores.js';

const test = onBothStores({ flags: ['--rate-limit', '0'] });

/** Starts a round in which four guests with no phones are called to two tablets. */
async function startClass(server) {
  const evening = await Evening.create(server, { format: 'swiss', tables: 2 });
  for (const name of ['Ama', 'Kofi', 'Esi', 'Yaw']) await evening.host('add_guest', { name });
  const keys = [];
  for (const number of [1, 2]) keys.push((await evening.host('assign_tablet', { number })).key);
  const { watch } = await evening.host('start_round');
  return { evening, keys, watch };
}

/** Connects a tablet, and seats the two who are called to it. Gives a game for `sow` and `playOn`. */
async function sitAtTablet(server, key, watch) {
  const tablet = await arrive(server, { token: key });
  const [{ table, meeting }] = (await tablet.request('view_event', { event: watch, show: 'tablet' })).meetings;
  const state = await tablet.request('join', { table });
  assert.deepEqual([state.you, state.status], ['both', 'playing']);
  return { tablet, south: tablet, north: tablet, table, meeting, state };
}

test("a tablet plays on after a restart, reports its result, and never learns the door's code", async (server) => {
  const { evening, keys, watch } = await startClass(server);
  const { club } = await evening.runAgain();
  const before = await sitAtTablet(server, keys[0], watch);
  await playOn(before, 4);
  await server.restart();
  const game = await sitAtTablet(server, keys[0], watch);
  assert.deepEqual([game.table, game.state.ply], [before.table, 4]);
  await playOn(game);
  const { meetings } = await game.tablet.latest('event_view', (view) => view.meetings[0].status === 'over');
  assert.deepEqual([meetings[0].how, meetings[0].result], ['played', game.state.result]);

  await evening.comeBack(server);
  await evening.host('settle', { meeting: (await evening.openMeetings())[0].meeting, result: 'draw' });
  await evening.host('start_round');
  await game.tablet.latest('event_view', (view) => view.meetings[0].round === 2);
  const heard = JSON.stringify([before.tablet.received, game.tablet.received]);
  for (const secret of [evening.event, club.event, evening.secret, keys[1]]) assert.ok(!heard.includes(secret));
});

test("a tablet's key can do nothing else", async (server, store) => {
  const { evening, keys, watch } = await startClass(server);
  const [own, neighbours] = await Promise.all(keys.map((key) => sitAtTablet(server, key, watch)));
  const strangers = await startGame(server);
  const { event, secret } = evening;
  const atAnotherTable = ({ table }) => [
    ...['watch', 'join', 'resign'].map((type) => [type, { table }]),
    ['sow', { table, ply: 0, move: 'A' }],
  ];
  for (const [type, fields] of [
    ['create', { game: 'kalah' }],
    ['play_anyone', { game: 'kalah' }],
    ['create_event', { title: 'Mine' }],
    ['rename', { name: 'Rude' }],
    ...['list_tables', 'make_device_link', 'make_recovery_key', 'forget'].map((type) => [type, {}]),
    ['say', { table: own.table, text: 'Hello' }],
    ['react', { table: own.table, reaction: 'hello' }],
    ['carry_seat', { table: own.table }],
    ['analyse', { table: own.table }],
    ['join_event', { event, name: 'Rude' }],
    ['host', { event, secret, action: 'open' }],
    ...[neighbours, strangers].flatMap(atAnotherTable),
  ]) {
    const { code, reason } = await own.tablet.ask(type, fields);
    assert.deepEqual([code, reason], ['not_allowed', 'tablet'], type);
  }
  assert.equal((await strangers.south.ask('host', { event, secret: keys[0], action: 'open' })).code, 'not_host');
  assert.ok(!store.holds(keys[0]));
});

test('a key that is revoked or replaced stops working at once, and a new tablet takes over the game', async (server) => {
  const { evening, keys, watch } = await startClass(server);
  let game = await sitAtTablet(server, keys[0], watch);
  await playOn(game, 2);
  for (const action of ['revoke_tablet', 'assign_tablet']) {
    const { tablet, table, state } = game;
    const answer = await evening.host(action, { number: 1 });
    assert.equal((await tablet.ask('sow', { table, ply: state.ply, move: state.legal[0] })).reason, 'tablet');
    assert.equal((await tablet.latest('event_view', ({ available }) => !available)).tablet, undefined);
    assert.equal((await (await arrive(server, { token: tablet.token })).ask('resign', { table })).reason, 'tablet');

    const { key } = answer.key ? answer : await evening.host('assign_tablet', { number: 1 });
    game = await sitAtTablet(server, key, watch);
    assert.deepEqual([game.table, game.state.ply], [table, state.ply]);
    await playOn(game, 1);
  }
});

test("an arbiter's rulings take effect once, outlast a restart, and show in the history", async (server) => {
  const clock = { initial_ms: 600_000, increment_ms: 0 };
  const evening = await Evening.create(server, { format: 'swiss', clock }, ['Ama', 'Kofi']);
  await evening.host('start_round');
  const [meeting] = await evening.openMeetings();
  let game = await evening.sitDown(meeting);
  const { table } = game;
  for (const move of ['A', 'a', 'B']) await sow(game, move);
  await evening.host('pause_game', { table });
  const paused = await game.north.latest('table', (state) => state.paused);
  for (let tap = 0; tap < 2; tap++) await evening.host('add_time', { table, seat: 'north', ms: 30_000, once: 'tap' });

  await server.restart();
  await evening.comeBack(server);
  game = await evening.sitDown(meeting);
  assert.deepEqual([game.state.legal, game.state.clock.north_ms], [[], paused.clock.north_ms + 30_000]);
  assert.equal((await game[game.state.position.turn].ask('sow', { table, ply: 3, move: 'b' })).reason, 'paused');
  assert.equal((await evening.askHost('take_back', { table, ply: 1 })).code, 'stale_ply');
  for (let tap = 0; tap < 2; tap++) await evening.host('take_back', { table, ply: 2, once: 'another tap' });
  await evening.host('resume_game', { table });
  game.state = await game.south.latest('table', (state) => !state.paused);
  assert.deepEqual(
    game.state.notes.map(({ kind }) => kind),
    ['paused', 'time_added', 'arbiter_takeback', 'resumed'],
  );
  assert.equal((await sow(game, 'D')).ply, 2);
});
