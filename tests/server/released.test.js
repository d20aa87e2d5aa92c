// Checks that the protocol, commands, stores and metrics of earlier releases still work. Edit a recording in
// tests/released only for a break that CHANGELOG.md announces. It also says what is promised.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Conversation, readSteps } from '../released/conversation.js';
import { get } from '../support/http.js';
import { hostActions, messageTypes, requestTypes } from '../support/schema.js';
import { pitstone, startServer } from '../support/server.js';
import { readDump, restore, usePostgres } from '../support/stores.js';

const folder = new URL('../released/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
const stepsOf = (name) => readSteps(new URL(name, folder));
const conversations = readdirSync(folder).filter((name) => name.startsWith('conversation-'));
const names = JSON.parse(read('names.json'));
const missing = (wanted, present) => wanted.filter((name) => !present.includes(name));

const postgres = usePostgres();

async function replay(t, steps, store) {
  const conversation = new Conversation(await startServer(t, { flags: ['--rate-limit', '0'], ...store }));
  for (const step of steps) await conversation.take(step);
}

for (const name of conversations) {
  test(`${name} goes as it did, on SQLite`, (t) => replay(t, stepsOf(name)));
  test(`${name} goes as it did, on PostgreSQL`, (t) => replay(t, stepsOf(name), { database: postgres.newDatabase() }));
}

test('the commands print what they did', (t) => replay(t, stepsOf('commands-1.jsonl')));

test('a kept SQLite store shows what it did', (t) =>
  replay(t, stepsOf('stored-1.jsonl'), restore(readDump('format-3'))));

test('a kept PostgreSQL store shows what it did', (t) =>
  replay(t, stepsOf('stored-1.jsonl'), restore(readDump('postgres-format-1'), postgres)));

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
