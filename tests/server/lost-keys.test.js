// Someone with no key at all asks for their seat or their place, and whoever still has the key can undo it.
import assert from 'node:assert/strict';
import { arrive } from '../support/client.js';
import { linkDevice } from '../support/devices.js';
import { Evening } from '../support/evening.js';
import { sow, startGame } from '../support/game.js';
import { onBothStores } from '../support/stores.js';

const test = onBothStores({ flags: ['--rate-limit', '0'] });
const alertsOf = async (client) =>
  (await client.request('list_tables')).alerts.map(({ role, table, event }) => [role, table ?? event.event]);

test('the opponent answers whenever they next look, and the holder of the key can undo it', async (server) => {
  const game = await startGame(server);
  const { table } = game;
  const { table: otherTable } = await game.south.request('create', { game: 'kalah' });
  let asker = await arrive(server);
  assert.equal((await asker.ask('ask_for_seat', { table, seat: 'south' })).reason, 'holder_here');
  await game.south.request('say', { table, text: 'Between us' });
  await game.south.request('leave', { table });
  const asked = await asker.request('ask_for_seat', { table, seat: 'south' });
  assert.deepEqual([asked.you, asked.requests], [null, [{ request: 1, seat: 'south', state: 'open' }]]);
  assert.equal((await asker.ask('answer_request', { table, request: 1, accept: true })).code, 'not_seated');
  assert.equal((await asker.request('join', { table })).you, null);
  assert.deepEqual((await (await arrive(server)).request('watch', { table })).requests, []);

  await server.restart();
  const opponent = await arrive(server, { token: game.north.token });
  assert.deepEqual(await alertsOf(opponent), [['answering', table]]);
  await opponent.request('answer_request', { table, request: 1, accept: true });
  assert.deepEqual(await alertsOf(opponent), []);

  await server.restart();
  asker = await arrive(server, { token: asker.token });
  assert.deepEqual(await alertsOf(asker), [['asking', table]]);
  const seated = await asker.request('join', { table });
  assert.deepEqual([seated.you, seated.seats.south.name], ['south', 'Ama']);
  assert.deepEqual(seated.notes, [{ ply: 0, kind: 'granted', seat: 'south' }]);
  assert.equal((await asker.request('watch', { table: otherTable })).you, null);
  assert.ok(!JSON.stringify(asker.received).includes('Between us'));

  const holder = await arrive(server, { token: game.south.token });
  assert.deepEqual(await alertsOf(holder), [['displaced', table]]);
  assert.equal((await holder.request('reclaim', { table })).you, 'south');
  assert.deepEqual([await alertsOf(holder), await alertsOf(asker)], [[], []]);
  assert.equal((await asker.ask('reclaim', { table })).code, 'not_seated');
});

test('a request is no use once the holder is back, or after a no, or among strangers', async (server) => {
  const game = await startGame(server);
  const { south, north, table } = game;
  const [first, second] = [await arrive(server), await arrive(server)];
  await south.request('leave', { table });
  for (const asker of [first, second]) await asker.request('ask_for_seat', { table, seat: 'south' });
  await north.request('answer_request', { table, request: 1, accept: true });
  await north.request('answer_request', { table, request: 2, accept: false });
  assert.equal((await second.ask('ask_for_seat', { table, seat: 'south' })).reason, 'already_offered');

  await south.request('watch', { table });
  assert.equal((await first.ask('join', { table })).reason, 'holder_here');
  await sow(game, 'A');
  await south.request('leave', { table });
  assert.equal((await first.request('join', { table })).you, null);

  const strangers = await startGame(server, { opponent: 'anyone' });
  await strangers.south.request('leave', { table: strangers.table });
  assert.equal((await first.ask('ask_for_seat', { table: strangers.table, seat: 'south' })).reason, 'not_this_table');
});

test('finding the key again ends the request', async (server) => {
  const { south, north, table } = await startGame(server);
  await south.request('leave', { table });
  const asker = await arrive(server);
  await asker.request('ask_for_seat', { table, seat: 'south' });
  await linkDevice(server, south, asker);
  assert.deepEqual([await alertsOf(south), await alertsOf(north)], [[], []]);
  await north.latest('table', ({ requests, seq }) => requests.length === 0 && seq > 4);
});

test('at an evening only the host answers, and the guest with the key can undo it', async (server) => {
  const evening = await Evening.create(server, { format: 'swiss' }, ['Ama', 'Kofi']);
  const { event } = evening;
  const [ama, kofi] = evening.guests;
  await evening.host('start_round');
  const { table, south } = await evening.sitDown((await evening.openMeetings())[0]);
  const seat = south === ama ? 'south' : 'north';
  await ama.request('leave', { table });

  const [asker, unknown] = [await arrive(server), await arrive(server)];
  assert.equal((await asker.ask('ask_for_seat', { table, seat })).reason, 'not_this_table');
  const asked = await asker.request('ask_for_place', { event, name: ' AMA ' });
  assert.deepEqual([asked.you, asked.request], [null, { request: 1, state: 'open' }]);
  assert.equal((await unknown.request('ask_for_place', { event, name: 'Nobody' })).request.state, 'open');
  const answer = { event, action: 'answer_requests', requests: [1], accept: true };
  assert.equal((await kofi.ask('host', answer)).code, 'not_host');
  assert.deepEqual((await evening.host('open')).desk.requests, [
    { request: 1, guest: 1 },
    { request: 2, guest: null },
  ]);
  assert.equal((await evening.askHost('answer_requests', { requests: [1, 2], accept: true })).reason, 'no_such_guest');

  await evening.host('answer_requests', { requests: [2], accept: false });
  await unknown.latest('event', ({ request }) => request.state === 'declined');
  assert.equal((await unknown.ask('ask_for_place', { event, name: 'Ama' })).reason, 'declined');
  const { desk } = await evening.host('answer_requests', { requests: [1], accept: true });
  assert.deepEqual([desk.requests, desk.guests.map(({ granted }) => granted)], [[], [true, false]]);
  const seated = await asker.request('join', { table });
  assert.deepEqual([seated.you, seated.notes[0].kind], [seat, 'granted']);
  assert.deepEqual((await ama.latest('event', ({ you }) => !you)).reclaim, { guest: 1, name: 'Ama' });

  await server.restart();
  const holder = await arrive(server, { token: ama.token });
  assert.deepEqual(await alertsOf(holder), [['displaced', event]]);
  assert.equal((await holder.request('reclaim_place', { event })).you.guest, 1);
  assert.equal((await holder.request('join', { table })).you, seat);
  assert.equal(
    (await (await arrive(server, { token: asker.token })).ask('reclaim_place', { event })).code,
    'not_guest',
  );
});

test('a reclaimed place whose name was erased waits for approval, unless the host had hidden it', async (server) => {
  for (const approved of [true, false]) {
    const evening = await Evening.create(server, { approve_names: true }, ['Ama']);
    const { event } = evening;
    await evening.host('approve', { guests: [1], approved });
    const stranger = await arrive(server);
    await stranger.request('ask_for_place', { event, name: 'Ama' });
    await evening.host('answer_requests', { requests: [1], accept: true });
    await stranger.request('forget');
    await evening.guests[0].request('reclaim_place', { event });
    await server.restart();
    await evening.comeBack(server);
    const [guest] = (await evening.host('open')).desk.guests;
    assert.deepEqual([guest.name, guest.approved, guest.hidden], ['Ama', false, !approved]);
  }
});

test("the host's own pass settles whose place it is", async (server) => {
  const evening = await Evening.create(server, {}, ['Ama']);
  const { event } = evening;
  const asker = await arrive(server, { name: 'Ama again' });
  await asker.request('join_event', { event });
  await asker.request('ask_for_place', { event, name: 'Amma' });
  const { desk } = await evening.host('answer_requests', { requests: [1], accept: true, guest: 1 });
  assert.equal(desk.guests[1].status, 'removed');

  const { pass } = await evening.host('let_back_in', { guest: 1 });
  await (await arrive(server)).request('join_event', { event, pass });
  assert.equal((await evening.guests[0].ask('reclaim_place', { event })).code, 'not_guest');
});
