// Sends every kind of request and provokes every kind of message. The test client checks each against the schema. This
// file's name sorts first, so that the other files run during its minute of waiting.
import assert from 'node:assert/strict';
import { createECDH } from 'node:crypto';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { linkDevice } from '../support/devices.js';
import { Evening } from '../support/evening.js';
import { playOn, sow, startGame } from '../support/game.js';
import { checkSchema, messageTypes, requestTypes } from '../support/schema.js';
import { pitstone, startServer } from '../support/server.js';
import { until } from '../support/wait.js';

const clock = { initial_ms: 3_600_000, increment_ms: 2000 };

async function timedGameWithOffersAndTalk(server) {
  const game = await startGame(server, { clock, listed: true });
  const { south, north, table } = game;
  const watcher = await arrive(server, { name: 'Esi' });
  assert.equal((await watcher.request('watch', { table })).you, null);
  await playOn(game, 6);
  assert.equal(game.state.clock.running, game.state.position.turn);
  assert.ok((await watcher.request('list_tables')).public.some((item) => item.table === table));
  assert.equal((await south.request('set_listed', { table, listed: false })).listed, false);

  await watcher.request('react', { table, reaction: 'nice_move' });
  assert.equal((await south.next('talk')).from, null);
  await south.request('say', { table, text: 'Your move' });
  assert.equal((await north.next(({ type, text }) => type === 'talk' && text)).text, 'Your move');

  const offered = await south.request('offer', { table, what: 'draw' });
  assert.deepEqual(offered.offers, [{ what: 'draw', by: 'south' }]);
  assert.deepEqual((await north.request('decline', { table, what: 'draw' })).offers, []);
  await north.request('offer', { table, what: 'takeback' });
  assert.equal((await south.request('accept', { table, what: 'takeback' })).notes[0].kind, 'takeback');
  assert.equal((await north.request('resign', { table })).result, 'south');

  await south.request('offer', { table, what: 'rematch' });
  const { rematch } = await north.request('accept', { table, what: 'rematch' });
  const next = await south.request('watch', { table: rematch });
  assert.deepEqual([next.you, next.series], ['north', { south: 0, north: 1, draws: 0 }]);
  assert.equal((await south.request('abort', { table: rematch })).reason, 'aborted');
  return [south, north, watcher];
}

async function seatCarriedAndReclaimed(server) {
  const { south, north, table } = await startGame(server);
  const laptop = await arrive(server);
  const { pass } = await south.request('carry_seat', { table });
  assert.equal((await laptop.request('use_pass', { table, pass })).you, 'south');
  assert.equal((await south.request('watch', { table })).reclaim, 'south');
  assert.equal((await south.request('reclaim', { table })).you, 'south');
  return [south, north, laptop];
}

async function strangersMeet(server) {
  const [first, second] = await Promise.all([arrive(server), arrive(server)]);
  const { table } = await first.request('play_anyone', { game: 'kalah-standard', clock });
  assert.equal((await second.request('list_tables')).open[0].table, table);
  assert.equal((await second.request('play_anyone', { game: 'kalah-standard', clock })).table, table);
  assert.equal((await first.request('list_tables')).mine[0].status, 'playing');
  return [first, second];
}

async function someoneAlone(server) {
  const client = await arrive(server);
  assert.equal((await client.request('ping')).type, 'pong');
  assert.equal((await client.request('rename', { name: ' Yaw ' })).name, 'Yaw');
  const { rows } = await client.request('qr', { text: server.url });
  assert.equal(rows[0].length, rows.length);
  const state = await client.request('create', { game: 'kalah', opponent: 'local' });
  const game = { south: client, north: client, table: state.table, state };
  assert.equal((await playOn(game)).at(-1).reason, 'row_empty');
  assert.equal((await client.ask('watch', { table: 'BBBBBBB' })).code, 'no_such_table');
  assert.equal((await client.request('forget')).type, 'forgotten');
  return [client];
}

async function recordKept(server) {
  const game = await startGame(server, { game: 'bao-kiswahili' });
  const { south, north, table } = game;
  assert.equal((await south.request('preview', { table, move: 'A6' })).choices.length, 2);
  await playOn(game);
  const { text } = await north.request('write_record', { table });
  assert.equal((await north.request('read_record', { text })).result, game.state.result);
  assert.equal((await north.ask('read_record', { text: 'C C c' })).move, 2);
  return [south, north];
}

async function coached(server) {
  const client = await arrive(server);
  const studyResult = async (type, fields) => {
    const { study } = await client.request(type, fields);
    return client.next((message) => message.study === study && message.done);
  };
  const position = '0-0-3-1-2-1-1-2-0-2-1-1-17-17-S';
  const { table } = await client.request('create', { game: 'kalah', position });
  assert.equal((await client.request('invite_bot', { table, level: 5 })).help, true);
  assert.equal((await studyResult('analyse', { table })).exact, true);
  await client.request('sow', { table, ply: 0, move: 'C' });
  await client.next(({ type, by }) => type === 'sown' && by === 'north');
  assert.equal((await studyResult('review', { table })).last.exact, true);
  const { study, goal } = await studyResult('puzzle', { game: 'oware', grade: 1, number: 1 });
  assert.equal(goal, 'capture');
  assert.equal((await client.request('stop_study', { study })).type, 'ok');
  return [client];
}

async function eveningHosted(server) {
  const evening = await Evening.create(server, {}, ['Ama', 'Kofi']);
  const { event, desk, guests } = evening;
  const wall = await evening.openWall();
  assert.equal((await guests[0].request('open_event', { event })).you.guest, 1);
  assert.equal((await evening.act(guests[0], 'rest')).you.status, 'resting');
  assert.deepEqual((await evening.host('expect', { names: ['Esi'] })).names, [
    { name: 'Esi', added: true, key: 'esi' },
  ]);
  assert.equal((await evening.host('let_back_in', { guest: 2 })).guest, 2);
  assert.deepEqual((await evening.host('history', { guest: 2 })).meetings, []);
  assert.equal((await evening.host('export', { file: 'json' })).media_type, 'application/json');
  assert.equal((await wall.request('leave_event', { event })).type, 'ok');
  assert.equal((await evening.host('delete')).reason, 'deleted');
  return [desk, wall, ...guests];
}

// These two take a real minute, which is the server's fair wait.
async function winClaimed(server) {
  const game = await startGame(server, { clock });
  for (const move of ['A', 'a']) await sow(game, move);
  const { south, north, table } = game;
  await south.request('leave', { table });
  const away = await north.next(({ type, claim_in_ms }) => type === 'presence' && claim_in_ms !== null);
  assert.equal(away.south, false);
  assert.equal((await onceAllowed(north, 'claim', table)).reason, 'abandoned');
  return [south, north];
}

async function friendInvitedBack(server) {
  const { south, north, table } = await startGame(server);
  await south.close();
  await north.next(({ type, invite_in_ms }) => type === 'presence' && invite_in_ms !== null);
  assert.equal((await onceAllowed(north, 'invite_back', table)).seat, 'south');
  return [south, north];
}

function onceAllowed(client, type, table) {
  return until(async () => {
    const answer = await client.ask(type, { table });
    if (answer.type !== 'error') return answer;
    assert.equal(answer.reason, 'too_early');
  }, `${type} to be allowed`);
}

async function keysLostAndFound(server) {
  const { south, north, table } = await startGame(server);
  const laptop = await linkDevice(server, south);
  await laptop.request('make_recovery_key');
  await laptop.request('list_devices');
  await laptop.request('sign_out');
  await south.request('leave', { table });
  const asker = await arrive(server);
  await asker.request('ask_for_seat', { table, seat: 'south' });
  await north.request('answer_request', { table, request: 1, accept: true });

  const evening = await Evening.create(server, {}, ['Ama']);
  await asker.request('ask_for_place', { event: evening.event, name: 'Ama' });
  await evening.host('answer_requests', { requests: [1], accept: true });
  await evening.guests[0].request('reclaim_place', { event: evening.event });
  return [south, north, laptop, asker, ...evening.guests];
}

async function eveningWatched(server) {
  const { event } = await Evening.create(server);
  const visitor = await arrive(server);
  await visitor.request('view_event', { event });
  return [visitor];
}

async function clubFounded(server) {
  const first = await Evening.create(server, { format: 'swiss' }, ['Ama', 'Kofi']);
  await first.concedeRound();
  await first.host('end');
  const second = await first.runAgain();
  const [ama] = first.guests;
  const club = second.club.event;
  assert.equal((await second.host('list_members')).members.length, 2);
  assert.equal((await second.host('assign_tablet', { number: 3 })).number, 3);
  assert.equal((await ama.request('open_club', { club })).tonight.event, second.event);
  assert.equal((await ama.request('allow_naming', { club, allowed: true })).you.named, true);
  return [first.desk, ama];
}

// The shortest arena takes a real minute too.
async function arenaRunsByItself(server) {
  const settings = { format: 'arena', starts_ms: Date.now() + 2000, length_ms: 60_000 };
  const evening = await Evening.create(server, settings, ['Ama', 'Kofi']);
  await evening.desk.close();
  const [winner, loser] = evening.guests;
  const isCalledTo = (game, { you }) => you.table && you.history.length === game;
  for (let game = 0; game < 3; game++) {
    const { you } = await winner.latest('event', (view) => isCalledTo(game, view));
    assert.equal(you.streak, game === 2);
    const { table } = await evening.sitDown(you.meeting);
    await loser.request('resign', { table });
  }
  await evening.act(loser, 'rest');
  const { you } = await winner.latest('event', ({ phase }) => phase === 'ended');
  assert.deepEqual([you.points, you.place], [2 + 2 + 4, 1]);
  return evening.guests;
}

async function friendsMeetAgain(server) {
  const { south, north, table } = await startGame(server, { clock: { days: 3 } });
  await south.request('say', { table, text: 'Your move' });
  assert.equal((await north.request('list_talk', { table })).talk.length, 1);
  await north.request('mark_talk_read', { table });
  await north.request('seen', { code: table });
  assert.equal((await south.request('check_push', { table })).opponent_notified, false);
  await north.request('resign', { table });
  assert.equal((await north.request('list_games')).games[0].table, table);
  assert.equal((await north.request('list_opponents')).opponents[0].losses, 1);
  const invitation = await south.request('create', { game: 'oware', invite: north.player });
  assert.equal((await north.request('list_tables')).invitations[0].table, invitation.table);
  await north.request('decline_invitation', { table: invitation.table });
  await north.request('block', { player: south.player, blocked: true });
  return [south, north];
}

// This person has no table, so nothing can ever be sent to the real service that they name.
async function subscribedAndUnsubscribed(server) {
  const client = await arrive(server);
  await client.request('subscribe_push', {
    endpoint: 'https://fcm.googleapis.com/fcm/send/none',
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: Buffer.alloc(16).toString('base64url'),
    site: 'https://games.example',
  });
  await client.request('unsubscribe_push');
  return [client];
}

async function closedByTheOwner(server) {
  const { south, table } = await startGame(server);
  await pitstone('close', '--data', server.data, table);
  await south.next('table_closed');
  return [south];
}

test('the schema is valid as a whole', checkSchema);

test('every request and message of the schema occurs in real traffic, and fits it', async (t) => {
  const server = await startServer(t, { flags: ['--rate-limit', '0'] });
  const scenarios = [
    timedGameWithOffersAndTalk,
    seatCarriedAndReclaimed,
    strangersMeet,
    someoneAlone,
    recordKept,
    coached,
    eveningHosted,
    winClaimed,
    friendInvitedBack,
    keysLostAndFound,
    eveningWatched,
    clubFounded,
    arenaRunsByItself,
    friendsMeetAgain,
    subscribedAndUnsubscribed,
    closedByTheOwner,
  ];
  const clients = (await Promise.all(scenarios.map((scenario) => scenario(server)))).flat();

  assert.deepEqual(new Set(clients.flatMap(({ accepted }) => [...accepted])), new Set(requestTypes));
  const received = clients.flatMap((client) => client.received.map(({ type }) => type));
  assert.deepEqual(new Set(received), new Set(messageTypes));
});
