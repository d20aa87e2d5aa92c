// A listed guest is recognised at the door, and never as somebody else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { startServer } from '../support/server.js';

const [GARCIA, LOPEZ] = ['García', 'López'].map((last) => `María de los Ángeles Fernández ${last}`);

async function expecting(t, names) {
  const evening = await Evening.create(await startServer(t, { flags: ['--rate-limit', '0'] }));
  if (names.length) await evening.host('expect', { names });
  return evening;
}

const join = async (client, { event }, name) => (await client.request('join_event', { event, name })).you;

test('a listed guest may type their name as their keyboard allows', async (t) => {
  const typings = Object.entries({
    'Łukasz Wałęsa': 'Lukasz Walesa',
    Søren: 'Soren',
    Işık: 'IŞIK',
    "O'Brien": 'O’Brien',
    'Jean-Luc': 'Jean Luc',
    Ɔsɛe: 'osee',
    Нұрсұлтан: 'Нурсултан',
  });
  const evening = await expecting(
    t,
    typings.map(([listed]) => listed),
  );
  for (const [index, [listed, typed]] of typings.entries()) {
    const { guest, name } = await join(await arrive(evening.server), evening, typed);
    assert.deepEqual([guest, name], [index + 1, listed]);
  }
});

for (const [request, enter] of Object.entries({
  join_event: async (evening, name) => join(await arrive(evening.server), evening, name),
  hello: async (evening, name) => join(await arrive(evening.server, { name }), evening),
  async rename(evening, name) {
    const client = await arrive(evening.server, { name: 'Someone with another long name' });
    await client.request('rename', { name });
    return join(client, evening);
  },
})) {
  test(`the whole of a long name in ${request} is compared`, async (t) => {
    const evening = await expecting(t, [GARCIA]);
    const [lopez, garcia] = [await enter(evening, LOPEZ), await enter(evening, GARCIA)];
    assert.deepEqual([lopez.guest, lopez.name, garcia.guest, garcia.name], [2, LOPEZ, 1, GARCIA]);
  });
}

test('a name that only looks like a listed one is another guest’s, and both get their numbers', async (t) => {
  const evening = await expecting(t, ['Sam']);
  for (const name of ['S\u0430m', 'sam', 'Pam']) await evening.admit(name);
  const { desk } = await evening.host('open');
  const { standings } = (await (await evening.openWall()).latest('event')).wall;
  assert.deepEqual(standings.map(({ name }) => name).sort(), ['Pam', 'Sam #1', 'S\u0430m #2']);
  assert.deepEqual(
    desk.guests.map(({ namesake }) => namesake),
    [true, true, false],
  );
});

test('a preview gives one key to the spellings of a name', async (t) => {
  const evening = await expecting(t, []);
  const { names } = await evening.host('expect', { names: ['Søren', 'SOREN', GARCIA, LOPEZ], preview: true });
  const keys = names.map(({ key }) => key);
  assert.deepEqual(
    keys.map((key) => keys.indexOf(key)),
    [0, 0, 2, 3],
  );
});
