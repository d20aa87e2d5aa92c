// What programs and owners may rely on: see CHANGELOG.md. Never edit what is kept in tests/released.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { Conversation, readSteps } from '../released/conversation.js';
import { sql } from '../support/data-folder.js';
import { get } from '../support/http.js';
import { Postgres } from '../support/postgres.js';
import { hostActions, messageTypes, requestTypes } from '../support/schema.js';
import { pitstone, startServer, temporaryFolder } from '../support/server.js';

const folder = new URL('../released/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
const stepsOf = (name) => readSteps(new URL(name, folder));
const conversations = readdirSync(folder).filter((name) => name.startsWith('conversation-'));
const names = JSON.parse(read('names.json'));
const missing = (wanted, present) => wanted.filter((name) => !present.includes(name));

let postgres;
before(async () => (postgres = await Postgres.create()));
after(() => postgres.stop());

async function hold(t, steps, store) {
  const conversation = new Conversation(await startServer(t, { flags: ['--rate-limit', '0'], ...store }));
  for (const step of steps) await conversation.take(step);
}

for (const name of conversations) {
  test(`${name} goes as it did, on SQLite`, (t) => hold(t, stepsOf(name)));
  test(`${name} goes as it did, on PostgreSQL`, (t) => hold(t, stepsOf(name), { database: postgres.newDatabase() }));
}

test('the commands print what they did', (t) => hold(t, stepsOf('commands-1.jsonl')));

test('a kept SQLite store shows what it did', (t) => {
  const data = temporaryFolder();
  sql(data, read('../store/format-3.sql'));
  return hold(t, stepsOf('stored-1.jsonl'), { data });
});

test('a kept PostgreSQL store shows what it did', (t) => {
  const database = postgres.newDatabase();
  postgres.sql(database, read('../store/postgres-format-1.sql'));
  return hold(t, stepsOf('stored-1.jsonl'), { database });
});

test('every request, action and message is in a kept conversation', () => {
  const steps = conversations.flatMap(stepsOf);
  const sent = steps.flatMap(({ sends }) => (sends ? [sends.type, sends.action] : []));
  assert.deepEqual(missing([...requestTypes, ...hostActions], sent), []);
  assert.deepEqual(
    missing(
      messageTypes,
      steps.map(({ answer, hears }) => (answer ?? hears).type),
    ),
    [],
  );
});

test('the commands have the flags that are listed', async () => {
  const found = async (pattern, ...command) =>
    [...(await pitstone(...command, '--help')).stdout.matchAll(pattern)].map(([, name]) => name).sort();
  assert.deepEqual(await found(/^ {2}([a-z][a-z-]*) /gm), Object.keys(names.flags).sort());
  for (const [command, flags] of Object.entries(names.flags)) {
    assert.deepEqual(await found(/^ {2,10}(--[a-z-]+)/gm, command), flags);
  }
});

test('the metrics are those that are listed', async (t) => {
  const server = await startServer(t, { flags: ['--metrics-token', 'sesame'] });
  const { text } = await get(server, '/metrics', { headers: { authorization: 'Bearer sesame' } });
  assert.deepEqual([...text.matchAll(/^# TYPE (.*)/gm)].map(([, metric]) => metric).sort(), names.metrics);
});
