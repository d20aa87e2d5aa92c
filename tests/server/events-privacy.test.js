// What an event must not reveal to other guests, the logs or the data folder.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { filesHolding } from '../support/data-folder.js';
import { Evening } from '../support/evening.js';
import { playOn } from '../support/game.js';
import { get } from '../support/http.js';
import { startServer } from '../support/server.js';
import { until } from '../support/wait.js';

const flags = ['--rate-limit', '0'];

/** Opens every view that is not a guest's: the wall, a watcher of the tables, and a reader of `/api/tables`. */
async function openPublicViews(evening) {
  const { server, event } = evening;
  const [wall, watcher] = [await evening.openWall(), await arrive(server)];
  await watcher.request('open_event', { event });
  const api = { received: [] };
  const lookAt = async (table) => {
    await Promise.all([wall, watcher].map((client) => client.request('watch', { table })));
    const { status, text } = await get(server, `/api/tables/${table}`);
    assert.equal(status, 200);
    api.received.push(JSON.parse(text));
  };
  return { wall, watcher, api, lookAt };
}

/** Plays a round with talk, while the onlookers see each table before, during and after its game. */
async function playWatchedRound(evening, { wall, watcher, lookAt }) {
  await evening.host('start_round');
  for (const meeting of await evening.openMeetings()) {
    await lookAt(meeting.table);
    const game = await evening.sitDown(meeting);
    const { south, north, table } = game;
    await playOn(game, 2);
    await south.request('react', { table, reaction: 'hello' });
    await north.request('say', { table, text: 'Good evening' });
    await lookAt(table);
    await Promise.all([south, north, watcher].map((client) => client.request('list_tables')));
    await playOn(game);
    await evening.whenOver(meeting);
    await lookAt(table);
    // A wall is told only now and then, and might miss this moment.
    await wall.request('watch_event', { event: evening.event });
  }
}

const hasHeard = ({ received }, text) => JSON.stringify(received).includes(text);

/** The values, other than null, that any of `keys` has at any depth. */
function valuesOf(keys, value) {
  if (value === null || typeof value !== 'object') return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    keys.includes(key) && inner !== null ? [inner] : valuesOf(keys, inner),
  );
}

test('a name reaches nobody but its bearer and the desk until it is approved', async (t) => {
  const names = ['Frimpong', 'Agyemang', 'Boateng', 'Quartey'];
  const evening = await Evening.create(
    await startServer(t, { flags }),
    { format: 'swiss', approve_names: true },
    names,
  );
  const { guests, desk } = evening;
  const publicViews = await openPublicViews(evening);
  const { wall, watcher, api } = publicViews;
  const whoHeard = (name) =>
    Object.entries({ ...guests, wall, watcher, api, desk }).flatMap(([who, client]) =>
      hasHeard(client, name) ? [who] : [],
    );

  await evening.host('expect', { names: ['Not Here Yet'] });
  await playWatchedRound(evening, publicViews);
  for (const [index, name] of names.entries()) assert.deepEqual(whoHeard(name), [`${index}`, 'desk'], name);

  await evening.host('approve', { guests: [1, 2] });
  await guests[1].request('rename', { name: 'Sly Change' });
  await playWatchedRound(evening, publicViews);
  await evening.host('end');
  await wall.latest('event', ({ phase }) => phase === 'ended');
  for (const client of [wall, watcher, api]) assert.ok(hasHeard(client, names[0]), 'An approved name should be shown');
  for (const index of [2, 3]) assert.deepEqual(whoHeard(names[index]), [`${index}`, 'desk'], names[index]);
  assert.deepEqual(
    whoHeard('Sly Change').filter((who) => who !== 'desk'),
    ['1'],
  );
  assert.deepEqual(whoHeard('Not Here Yet'), ['desk']);
});

test('a name that is taken down leaves the wall and the tables', async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { approve_names: true }, ['Frimpong', 'Kofi']);
  const { wall, watcher, api, lookAt } = await openPublicViews(evening);
  await evening.host('approve', { guests: [1, 2] });
  await evening.host('start_round');
  const { table } = await evening.sitDown((await evening.openMeetings())[0]);
  await lookAt(table);
  const shows = (message) => JSON.stringify(message).includes('Frimpong');
  await wall.latest('event', shows);
  assert.ok(shows(api.received.at(-1)));

  await evening.host('approve', { guests: [1], approved: false });
  for (const client of [wall, evening.guest(2)]) await client.latest('event', (message) => !shows(message));
  await watcher.latest('table', (message) => !shows(message));
  await lookAt(table);
  assert.ok(!shows(api.received.at(-1)));
  assert.ok(!shows(await evening.guest(2).request('list_tables')));
});

test('hidden scores reach nobody but the desk, until the host shows them', async (t) => {
  const settings = { format: 'swiss', rounds: 2, hide_scores: true };
  const evening = await Evening.create(await startServer(t, { flags }), settings, [
    'Ama',
    'Kofi',
    'Esi',
    'Yaw',
    'Abena',
  ]);
  const { guests } = evening;
  const publicViews = await openPublicViews(evening);
  const { wall, watcher, api } = publicViews;
  for (let round = 1; round <= 2; round++) await playWatchedRound(evening, publicViews);
  for (const client of [wall, ...guests]) await client.latest('event', ({ phase }) => phase === 'ended');

  const scores = ['standings', 'points', 'place', 'wins', 'draws', 'losses', 'buchholz', 'sonneborn_berger', 'series'];
  for (const { received } of [...guests, wall, watcher, api]) assert.deepEqual(valuesOf(scores, received), []);
  const onTheWall = valuesOf(['meetings'], wall.received).flat();
  assert.notDeepEqual(onTheWall, []);
  assert.deepEqual(valuesOf(['result', 'stones'], onTheWall), []);
  // Nor can anyone add them up from other people's meetings.
  for (const { number, received } of guests) {
    const known = received.flatMap(({ type, you }) => (type === 'event' ? you.history : []));
    assert.deepEqual(
      known.filter(({ south, north }) => south.guest !== number && north?.guest !== number),
      [],
    );
  }

  const { standings } = (await evening.host('configure', { hide_scores: false })).desk;
  assert.deepEqual((await wall.latest('event', ({ hide_scores }) => !hide_scores)).wall.standings, standings);
  const { you } = await evening.guest(standings[0].guest).latest('event', ({ hide_scores }) => !hide_scores);
  assert.deepEqual(valuesOf(scores, you), [standings[0].points, 1]);
});

test('with scores hidden, the wall is not told what was reported at a board', async (t) => {
  const settings = { hide_scores: true, boards: [1] };
  const evening = await Evening.create(await startServer(t, { flags }), settings, ['Ama', 'Kofi']);
  const wall = await evening.openWall();
  await evening.host('start_round');
  const { you } = await evening.act(evening.guest(1), 'report', { meeting: 1, result: 'draw' });
  assert.ok(Object.values(you.meeting.reports).includes('draw'));
  const shown = await wall.latest('event', (view) => view.wall.meetings[0]?.status === 'reported');
  assert.deepEqual(shown.wall.meetings[0].reports, { south: null, north: null });
});

test("the host's secrets and a guest's pass reach neither the logs nor the data folder", async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { title: 'Harvest Supper' }, ['Ama', 'Kofi']);
  const first = evening.secret;
  await evening.concedeRound();
  evening.secret = (await evening.host('replace_secret')).host_secret;
  const { pass } = await evening.host('let_back_in', { guest: 1 });
  await (await arrive(server)).request('join_event', { event: evening.event, pass });
  assert.equal((await evening.askHost('open', { secret: first })).code, 'not_host');
  assert.equal((await evening.askHost('no such action')).code, 'bad_request');
  const exported = JSON.stringify(await evening.record());
  await server.kill();

  assert.notDeepEqual(filesHolding(server.data, 'Harvest Supper'), [], 'The search should find what is stored');
  for (const secret of [first, evening.secret, pass]) {
    assert.ok(!(server.stdout + server.stderr + exported).includes(secret), `${secret} was logged or exported`);
    const bytes = Buffer.from(secret, 'base64url');
    for (const form of [secret, bytes, bytes.toString('hex')]) {
      assert.deepEqual(filesHolding(server.data, form), [], `${secret} was stored`);
    }
  }
});

test("deleting an event erases its games and its guests' names, and nothing of another's", async (t) => {
  const server = await startServer(t, { flags });
  const other = await Evening.create(server, {}, ['Staying Put']);
  const evening = await Evening.create(server, { title: 'Harvest Supper', format: 'swiss' }, ['Frimpong', 'Agyemang']);
  const { event, guests } = evening;
  const [{ tables }] = await evening.concedeRound();
  await evening.host('start_round');
  const unfinished = await evening.sitDown((await evening.openMeetings())[0]);
  await playOn(unfinished, 2);
  await (await arrive(server)).request('join_event', { event, name: 'Boateng' });
  await evening.host('add_guest', { name: 'Quartey' });
  await evening.host('expect', { names: ['Dankwa'] });
  await evening.host('rename', { guest: 1, name: 'Owusu-Ansah' });
  await evening.host('announce', { text: 'Many happy returns' });
  const words = [
    'Frimpong',
    'Agyemang',
    'Boateng',
    'Quartey',
    'Dankwa',
    'Owusu-Ansah',
    'Harvest Supper',
    'happy returns',
  ];
  const traces = () =>
    words.filter((word) => [word, word.toLowerCase()].some((form) => filesHolding(server.data, form).length > 0));
  assert.deepEqual(traces(), words);

  assert.equal((await evening.host('delete')).reason, 'deleted');
  for (const guest of guests) assert.equal((await guest.next('event_closed')).reason, 'deleted');
  await until(() => traces().length === 0, 'the names to leave the data folder');

  const assertGone = async () => {
    const visitor = await arrive(server);
    assert.equal((await visitor.ask('open_event', { event })).code, 'no_such_event');
    for (const table of [...tables, unfinished.table]) {
      assert.equal((await visitor.ask('watch', { table })).code, 'no_such_table');
    }
  };
  await assertGone();
  await server.kill();
  await server.start();
  await assertGone();
  assert.deepEqual(traces(), []);
  await other.comeBack(server);
  assert.equal((await other.host('open')).desk.guests[0].name, 'Staying Put');
});
