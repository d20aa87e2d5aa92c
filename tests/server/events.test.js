// Runs an evening from its creation to its end, in each format.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { playOn, sow } from '../support/game.js';
import { startServer } from '../support/server.js';

const flags = ['--rate-limit', '0'];
const names = ['Ama', 'Kofi', 'Esi', 'Yaw', 'Abena'];

const pairOf = ({ south, north }) => [south.guest, north.guest].sort().join(' v ');
const pointsByGuest = ({ desk }) => Object.fromEntries(desk.standings.map(({ guest, points }) => [guest, points]));
const hasEnded = ({ phase }) => phase === 'ended';

test('a client that knows only the core messages can host, join and play', async (t) => {
  const server = await startServer(t, { flags });
  const host = await arrive(server);
  const created = await host.request('create_event', { title: 'Thursday', game: 'kalah', format: 'swiss', rounds: 5 });
  const { event, host_secret: secret } = created;
  assert.deepEqual([created.type, created.round], ['event', 0]);
  assert.ok(Buffer.from(secret, 'base64url').length >= 16, `${secret} has fewer than 128 bits`);

  const guests = [await arrive(server, { name: 'Ama' }), await arrive(server, { name: 'Kofi' })];
  for (const guest of guests) {
    const joined = await guest.request('join_event', { event });
    assert.deepEqual([joined.type, joined.event, joined.round, joined.you.table], ['event', event, 0, null]);
  }
  assert.equal((await host.ask('host', { event, secret: 'a guess', action: 'start_round' })).code, 'not_host');
  const started = await host.request('host', { event, secret, action: 'start_round' });
  assert.deepEqual([started.type, started.round], ['event', 1]);

  const calls = await Promise.all(guests.map((guest) => guest.next(({ type, you }) => type === 'event' && you.table)));
  const { table } = calls[0].you;
  for (const call of calls) assert.deepEqual([call.round, call.you.table], [1, table]);
  const first = await guests[0].request('join', { table });
  const second = await guests[1].request('join', { table });
  assert.deepEqual([first.status, second.status, second.clock], ['waiting', 'playing', null]);
  assert.deepEqual([second.seats[first.you].name, second.seats[second.you].name], ['Ama', 'Kofi']);

  await playOn({ [first.you]: guests[0], [second.you]: guests[1], table, state: second });
  for (const guest of guests) await guest.latest('event', ({ you }) => you.table === null);
  const toldTheSecret = [host, ...guests]
    .flatMap(({ received }) => received)
    .filter((message) => JSON.stringify(message).includes(secret));
  assert.deepEqual(toldTheSecret, [created]);
});

test('a Swiss event repeats no pair and no bye, and ends after its last round', async (t) => {
  const evening = await Evening.create(await startServer(t, { flags }), { format: 'swiss', rounds: 3 }, names);
  const played = [];
  for (let round = 1; round <= 3; round++) played.push(...(await evening.concedeRound()));
  const ended = await evening.desk.latest('event', hasEnded);

  assert.equal(new Set(played.map(pairOf)).size, 6);
  const byes = ended.desk.meetings.filter(({ how }) => how === 'bye');
  assert.equal(new Set(byes.map(({ south }) => south.guest)).size, 3);
  const expected = Object.fromEntries(evening.guests.map(({ number }) => [number, 0]));
  for (const meeting of [...played, ...byes]) expected[meeting[meeting.result].guest]++;
  assert.deepEqual(pointsByGuest(ended), expected);
  for (const guest of evening.guests) {
    const { you } = await guest.latest('event', hasEnded);
    const { place, points } = ended.desk.standings.find((row) => row.guest === guest.number);
    assert.deepEqual([you.status, you.place, you.points, you.history.length], ['done', place, points, 3]);
  }
  assert.equal((await evening.askHost('start_round')).reason, 'ended');
});

test('in a round robin everyone meets everyone once', async (t) => {
  const evening = await Evening.create(await startServer(t, { flags }), { format: 'round_robin' }, names);
  const played = [];
  for (let round = 1; round <= 5; round++) played.push(...(await evening.concedeRound()));
  const ended = await evening.desk.latest('event', hasEnded);

  assert.deepEqual([played.length, new Set(played.map(pairOf)).size], [10, 10]);
  assert.deepEqual(pointsByGuest(ended), { 1: 4, 2: 3, 3: 2, 4: 1, 5: 0 });
});

test('a knockout puts each loser out, until one guest is left', async (t) => {
  const evening = await Evening.create(await startServer(t, { flags }), { format: 'knockout' }, names);
  const losersOf = (meetings) => meetings.map(({ south, north }) => Math.max(south.guest, north.guest));
  const losers = losersOf(await evening.concedeRound());
  assert.equal((await evening.guest(losers[0]).latest('event')).you.status, 'out');
  losers.push(...losersOf(await evening.concedeRound()), ...losersOf(await evening.concedeRound()));
  const ended = await evening.desk.latest('event', hasEnded);

  assert.deepEqual([...losers].sort(), [2, 3, 4, 5]);
  assert.deepEqual(
    ended.desk.standings.slice(0, 2).map(({ guest }) => guest),
    [1, losers.at(-1)],
  );
});

test('a mixer introduces strangers as they ask, and leaves the others to talk', async (t) => {
  const evening = await Evening.create(await startServer(t, { flags }), {}, names.slice(0, 4));
  const wall = await evening.openWall();
  const statuses = async () => (await evening.host('open')).desk.guests.map(({ status }) => status);
  const played = await evening.concedeRound();
  for (let again = 1; again <= 2; again++) {
    assert.deepEqual(await statuses(), Array(4).fill('chatting'));
    for (const guest of evening.guests) await evening.act(guest, 'ready');
    await Promise.all(evening.guests.map((guest) => guest.latest('event', ({ you }) => you.table)));
    played.push(...(await Promise.all((await evening.openMeetings()).map((meeting) => evening.concede(meeting)))));
  }
  assert.equal(new Set(played.map(pairOf)).size, 6);

  const [ama, kofi] = evening.guests;
  for (const guest of [ama, kofi]) await evening.act(guest, 'ready');
  await ama.latest('event', ({ you }) => you.why === 'met_them_all');
  await evening.admit('Abena');
  assert.equal(pairOf((await ama.latest('event', ({ you }) => you.table)).you.meeting), '1 v 5');
  await evening.concede((await evening.openMeetings())[0]);

  await evening.host('end');
  assert.equal((await wall.latest('event', hasEnded)).wall.counts.introductions, 7);
  assert.equal((await kofi.latest('event', hasEnded)).you.status, 'done');
});

test('a pair of games swaps the seats, and is decided on total stones', async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss', rounds: 1, games: 2 }, names.slice(0, 2));
  await evening.host('start_round');
  const [meeting] = await evening.openMeetings();
  const first = await evening.sitDown(meeting);
  await playOn(first);
  const second = await evening.sitDown(meeting, 2);
  assert.deepEqual([second.south.number, second.north.number], [first.north.number, first.south.number]);
  // Another opening, or it would be the same game and a draw.
  await sow(second, 'F');
  await playOn(second);

  const [one, two] = [first, second].map(({ state }) => state.position.stores);
  const stones = { south: one[0] + two[1], north: one[1] + two[0] };
  assert.notEqual(stones.south, stones.north);
  const over = await evening.whenOver(meeting);
  assert.deepEqual([over.stones, over.result], [stones, stones.south > stones.north ? 'south' : 'north']);
});

test("a meeting's seats are kept for its guests, and its table is in no list", async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss' }, names.slice(0, 2));
  await evening.host('start_round');
  const [meeting] = await evening.openMeetings();
  const { table } = meeting;
  const [stranger, latecomer] = [await arrive(server), await evening.admit('Esi')];
  for (const other of [stranger, latecomer]) assert.equal((await other.request('join', { table })).you, null);

  const { south } = await evening.sitDown(meeting);
  assert.equal(south.number, meeting.south.guest);
  for (const [type, fields] of [['abort'], ['carry_seat'], ['set_listed', { listed: true }]]) {
    assert.equal((await south.ask(type, { table, ...fields })).reason, 'not_this_table', type);
  }
  const lists = await south.request('list_tables');
  assert.deepEqual(
    [lists.public, lists.open, lists.events],
    [[], [], [{ event: evening.event, title: 'Thursday', ended: false }]],
  );

  await evening.host('settle', { meeting: meeting.meeting, result: 'north' });
  const settled = await stranger.latest('table', ({ status }) => status === 'over');
  assert.deepEqual([settled.result, settled.reason], ['north', 'settled']);
});

test('at a wooden board the guests report, and the host settles a dispute and corrects a result', async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss', boards: [1, 2] }, names.slice(0, 4));
  await evening.host('start_round');
  const [agreed, disputed] = await evening.openMeetings();
  assert.deepEqual([agreed.board, agreed.table], [true, null]);
  const report = async (meeting, side, result) =>
    (await evening.act(evening.guest(meeting[side].guest), 'report', { meeting: meeting.meeting, result })).you;
  const pointsAt = (view, { south, north }) => [south, north].map(({ guest }) => pointsByGuest(view)[guest]);

  assert.equal((await report(agreed, 'south', 'south')).meeting.status, 'reported');
  assert.equal((await report(agreed, 'north', 'south')).history[0].how, 'reported');
  await report(disputed, 'south', 'south');
  assert.equal((await report(disputed, 'north', 'north')).meeting.status, 'disputed');
  const settled = await evening.host('settle', { meeting: disputed.meeting, result: 'draw' });
  assert.deepEqual([...pointsAt(settled, agreed), ...pointsAt(settled, disputed)], [1, 0, 0.5, 0.5]);

  assert.deepEqual(
    pointsAt(await evening.host('settle', { meeting: agreed.meeting, result: 'north' }), agreed),
    [0, 1],
  );
  await evening.guest(agreed.north.guest).latest('event', ({ you }) => you.points === 1);
});

test('a pass lets a guest back into their game on another phone, once, and shuts out the old one', async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss' }, names.slice(0, 2));
  const { event } = evening;
  await evening.host('start_round');
  const { south: lost, table } = await evening.sitDown((await evening.openMeetings())[0]);
  await evening.host('configure', { locked: true });
  const { pass } = await evening.host('let_back_in', { guest: lost.number });

  const [borrowed, another] = [await arrive(server), await arrive(server)];
  assert.equal((await borrowed.ask('join_event', { event })).reason, 'locked');
  const { you } = await borrowed.request('join_event', { event, pass });
  assert.deepEqual([you.guest, you.table], [lost.number, table]);
  assert.equal((await another.ask('join_event', { event, pass })).code, 'bad_pass');
  assert.equal((await borrowed.request('join', { table })).you, 'south');
  assert.equal((await lost.ask('sow', { table, ply: 0, move: 'A' })).code, 'not_seated');
  assert.equal((await lost.ask('guest', { event, action: 'leave' })).code, 'not_guest');
  assert.equal((await borrowed.request('sow', { table, ply: 0, move: 'A' })).by, 'south');
});

test('a match swaps seats, goes on after a resignation, and stops once it is decided', async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss', best_of: 5 }, ['Ama', 'Kofi']);
  await evening.host('start_round');
  const [meeting] = await evening.openMeetings();
  const [south, north] = [meeting.south, meeting.north].map(({ guest }) => evening.guest(guest));
  for (const [index, loser] of [south, north, north, north].entries()) {
    const game = await evening.sitDown(meeting, index + 1);
    assert.equal(game.south, index % 2 === 0 ? south : north);
    await loser.request('resign', { table: game.table });
  }
  const { result, wins, tables } = await evening.whenOver(meeting);
  assert.deepEqual([result, wins, tables.length], ['south', { south: 3, north: 1 }, 4]);
});
