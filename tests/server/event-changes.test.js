// A client that asks for changes can make exactly the messages that others are sent whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listFiller } from '../../web-client/event/list-changes.js';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { startServer } from '../support/server.js';
import { until } from '../support/wait.js';

const NAMES = ['Ama', 'Kofi', 'Mei', 'Noor', 'Sam', 'Zoë', 'Léo'];

/** Leaves out what differs between two copies of one view: the request's id, and the times as of sending. */
const comparable = (message) =>
  JSON.stringify(message, (key, value) => (key === 're' ? undefined : key.endsWith('_ms') ? value === null : value));

/** Follows an event twice, whole and with changes. Gives a function that waits until the two agree. */
async function followTwice(server, type, fields, token) {
  const [whole, brief] = [await arrive(server, { token }), await arrive(server, { token })];
  await brief.request(type, { ...fields, changes: true });
  const eventsOf = (client) => structuredClone(client.received.filter((message) => message.type === 'event'));
  async function agree() {
    const expected = await whole.request(type, fields);
    const filled = eventsOf(brief);
    filled.forEach(listFiller());
    // A message is sent only when its view changes, so its `seq` may be older.
    return comparable({ ...filled.at(-1), seq: 0 }) === comparable({ ...expected, seq: 0 });
  }
  return { brief, whole, agrees: () => until(agree, `the two copies of ${type} to agree`) };
}

for (const format of ['swiss', 'knockout']) {
  test(`a desk, a wall and a guest can all follow by changes, in a ${format} event`, async (t) => {
    const server = await startServer(t, { flags: ['--rate-limit', '0'] });
    const evening = await Evening.create(server, { format, time_limit_ms: 600_000 }, NAMES);
    const { event, secret } = evening;
    const followers = [
      await followTwice(server, 'host', { event, secret, action: 'open' }),
      await followTwice(server, 'watch_event', { event }),
      await followTwice(server, 'open_event', { event, bracket: true }, evening.guests[0].token),
    ];
    for (const step of [
      () => evening.host('start_round'),
      async () => evening.concede((await evening.openMeetings())[1]),
      () => evening.host('rename', { guest: 2, name: 'Sam' }),
      async () => Promise.all((await evening.openMeetings()).map((meeting) => evening.concede(meeting))),
      () => evening.concedeRound(),
      () => evening.host('remove', { guest: 3 }),
    ]) {
      await step();
      await Promise.all(followers.map(({ agrees }) => agrees()));
    }
    for (const { brief, whole } of followers) {
      assert.ok(brief.received.some(({ changes }) => changes));
      assert.ok(whole.received.every(({ changes }) => !changes));
    }
  });
}

test('an action’s answer holds only the rows that changed, and their time goes on running down', async (t) => {
  const server = await startServer(t, { flags: ['--rate-limit', '0'] });
  const evening = await Evening.create(server, { format: 'swiss', time_limit_ms: 600_000 }, NAMES);
  const [firstGuest, otherGuests] = (await evening.host('open', { changes: true })).changes['desk.guests'];
  assert.ok(firstGuest.fields.includes('status'));
  assert.deepEqual([otherGuests.fields, otherGuests.rows.length], [['guest', 'name', 'key'], 6]);
  const { desk, changes } = await evening.host('rename', { guest: 2, name: 'Yaw' });
  assert.deepEqual(desk.guests, []);
  assert.deepEqual(changes['desk.guests'], [
    [0, 1],
    { fields: ['was', 'name', 'key'], rows: [[1, 'Yaw', 'yaw']] },
    [2, 5],
  ]);

  async function timeLeftAfter(action, details) {
    const [{ fields, rows }] = (await evening.host(action, details)).changes['desk.meetings'];
    return rows[0][fields.indexOf('time_left_ms')];
  }
  const first = await timeLeftAfter('start_round');
  await until(async () => (await timeLeftAfter('announce', { text: 'Hello' })) < first, 'the time to run down');
  assert.equal((await evening.host('open')).changes, undefined);
});
