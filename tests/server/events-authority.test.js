// Who may make an event, and who may act as its host.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { foundClub } from '../support/club.js';
import { filesHolding } from '../support/data-folder.js';
import { Evening } from '../support/evening.js';
import { hostActions } from '../support/schema.js';
import { startServer } from '../support/server.js';

const flags = ['--rate-limit', '0'];

// The fields of every host's action. The host can take them all in this order, except those that apply only to a
// knockout, to a game in play or to a club.
const forKnockouts = ['replay', 'put_out'];
const forGamesInPlay = ['pause_game', 'resume_game', 'add_time', 'take_back'];
const forClubs = ['configure_club', 'report_club', 'export_club'];
const table = 'BBBBBBB';
const fieldsOfActions = {
  open: {},
  configure: { title: 'Friday' },
  announce: { text: 'Tea is served' },
  add_guest: { name: 'Abena' },
  expect: { names: ['Kwame'] },
  approve: { guests: [1] },
  rename: { guest: 2, name: 'Kojo' },
  let_back_in: { guest: 1 },
  history: { guest: 1 },
  export: { file: 'json' },
  settle: { meeting: 1, result: 'south' },
  replay: { meeting: 1 },
  put_out: { meeting: 1 },
  pair: { south: 1, north: 3 },
  start_round: {},
  pause: {},
  resume: {},
  sit_out: { guest: 4 },
  bring_in: { guest: 4 },
  remove: { guest: 4 },
  add_bots: { count: 2 },
  remove_bots: {},
  answer_requests: { requests: [1], accept: true },
  set_picture: { picture: 'logo', png: null },
  pause_game: { table },
  resume_game: { table },
  add_time: { table, seat: 'south', ms: 60_000 },
  take_back: { table, ply: 0 },
  assign_tablet: { number: 9 },
  revoke_tablet: { number: 9 },
  keep_desk: {},
  add_secret: {},
  last_call: {},
  end: {},
  replace_secret: {},
  run_again: {},
  list_members: {},
  recognise: { guest: 1, member: null },
  configure_club: { member_names: true },
  report_club: {},
  export_club: { file: 'season_csv' },
  delete: {},
};

function reasonGivenToHost(action) {
  if ([...forKnockouts, ...forGamesInPlay].includes(action)) return 'not_this_meeting';
  if (forClubs.includes(action)) return 'no_club';
  return action === 'delete' ? 'deleted' : undefined;
}

test("every host's action is refused to everyone else, and changes nothing", async (t) => {
  assert.deepEqual(new Set(Object.keys(fieldsOfActions)), new Set(hostActions));
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss', approve_names: true }, ['Ama', 'Kofi', 'Esi', 'Yaw']);
  const { event, secret: replaced } = evening;
  await evening.concedeRound();
  const [wall, coHost, rival] = [await evening.openWall(), await arrive(server), await Evening.create(server)];
  await coHost.request('host', { event, secret: replaced, action: 'open' });
  evening.secret = (await evening.host('replace_secret')).host_secret;
  assert.equal((await coHost.next('event_closed')).reason, 'replaced');
  const heardByCoHost = coHost.received.length;

  const [guest] = evening.guests;
  const impostors = [
    ['a guest with no secret', guest, undefined],
    ['a guest with their own token', guest, guest.token],
    ['the wall with an empty secret', wall, ''],
    ["the wall with the event's code", wall, event],
    ["another event's host", rival.desk, rival.secret],
    ['a co-host with the replaced secret', coHost, replaced],
    ['an open desk with a wrong secret', evening.desk, rival.secret],
  ];
  const state = async () => ({ ...(await evening.host('open')), re: null });
  for (const [action, fields] of Object.entries(fieldsOfActions)) {
    const before = await state();
    for (const [who, client, secret] of impostors) {
      const answer = await client.ask('host', { event, secret, action, ...fields });
      assert.equal(answer.code, 'not_host', `${action} by ${who}`);
    }
    assert.deepEqual(await state(), before, action);
    // The secret was all that they lacked.
    const answer = await evening.askHost(action, fields);
    assert.equal(answer.reason ?? answer.code, reasonGivenToHost(action), action);
    evening.secret = answer.host_secret ?? evening.secret;
  }

  for (const client of [guest, wall, rival.desk]) {
    await client.request('list_tables');
    assert.deepEqual(
      client.received.filter((message) => message.event === event && message.desk),
      [],
    );
  }
  await coHost.request('list_tables');
  assert.deepEqual(
    coHost.received.slice(heardByCoHost).filter((message) => message.event === event),
    [],
  );
});

test("one club's host can neither read nor change another's", async (t) => {
  const server = await startServer(t, { flags });
  const again = { with_guests: true };
  const ours = await foundClub(server, ['Zenobia', 'Kofi'], { again });
  const theirs = await foundClub(server, ['Esi', 'Yaw'], { again });
  await theirs.second.host('keep_desk');
  const { desk: rival, secret: rivalSecret } = theirs.club;
  const rooms = [ours.first, ours.second, ours.club];
  const state = async () => {
    const answers = [...rooms.map((room) => room.host('open')), ours.club.host('report_club')];
    return (await Promise.all(answers)).map((answer) => ({ ...answer, re: null }));
  };

  const before = await state();
  for (const [action, fields] of Object.entries(fieldsOfActions)) {
    for (const { event } of rooms) {
      // Without a secret, the rival asks as someone who has kept a desk.
      for (const secret of [rivalSecret, undefined]) {
        assert.equal((await rival.ask('host', { event, secret, action, ...fields })).code, 'not_host', action);
      }
    }
  }
  const [{ member }] = (await ours.second.host('list_members')).members;
  assert.equal((await theirs.second.askHost('recognise', { guest: 1, member })).reason, 'no_such_member');
  assert.deepEqual(await state(), before);

  const page = await rival.request('open_club', { club: ours.club.event });
  assert.deepEqual([page.evenings, page.table.map(({ name }) => name)], [undefined, [null, null]]);
  const { desks } = await rival.request('list_tables');
  assert.deepEqual(
    desks.map(({ event, is_club }) => [event, is_club]),
    [[theirs.club.event, true]],
  );
  assert.doesNotMatch(JSON.stringify(rival.received), /Zenobia/);
});

test('a host who never heard the new secret may ask for another with the old one, and do nothing else', async (t) => {
  const evening = await Evening.create(await startServer(t, { flags }));
  const unheard = (await evening.host('replace_secret')).host_secret;
  for (const [action, fields] of Object.entries(fieldsOfActions)) {
    if (action !== 'replace_secret') assert.equal((await evening.askHost(action, fields)).code, 'not_host', action);
  }
  evening.secret = (await evening.host('replace_secret')).host_secret;
  assert.ok((await evening.host('open')).desk);
  assert.equal((await evening.askHost('open', { secret: unheard })).code, 'not_host');
});

test('--event-key is needed to make an event, and for nothing else', async (t) => {
  const key = 'open sesame 4711';
  const [open, keyed] = await Promise.all([startServer(t), startServer(t, { flags: ['--event-key', key] })]);
  assert.equal((await (await arrive(open)).latest('welcome')).needs_event_key, false);
  const visitor = await arrive(keyed);
  assert.equal((await visitor.latest('welcome')).needs_event_key, true);
  for (const guess of [undefined, '', key.slice(0, -1), `${key}1`, key.toUpperCase()]) {
    const { code, reason } = await visitor.ask('create_event', { title: 'Thursday', key: guess });
    assert.deepEqual([code, reason], ['not_allowed', 'event_key'], guess);
  }

  const evening = await Evening.create(keyed, { key }, ['Ama', 'Kofi']);
  assert.equal((await evening.host('start_round')).round, 1);
  assert.equal((await evening.askHost('open', { secret: key })).code, 'not_host');
  assert.equal((await evening.askHost('run_again')).reason, 'event_key');
  assert.equal((await evening.host('run_again', { key })).type, 'ran_again');
  assert.equal((await visitor.request('create', { game: 'kalah' })).status, 'waiting');
  await keyed.kill();
  assert.ok(!(keyed.stdout + keyed.stderr).includes(key), 'The key was logged');
  assert.deepEqual(filesHolding(keyed.data, key), []);
});
