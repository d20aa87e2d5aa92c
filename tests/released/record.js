// Records what the server answers today into a new conversation. Usage: node tests/released/record.js FILE [STORE.sql]
import { readFileSync, writeFileSync } from 'node:fs';
import { sql } from '../support/data-folder.js';
import { startServer, temporaryFolder } from '../support/server.js';
import { Conversation, mapLeaves, readSteps } from './conversation.js';

const kinds = {
  rematch: 'table',
  tables: 'table',
  host_secret: 'secret',
  device: 'player',
  club: 'event',
  uid: 'watch',
};
const random = ['table', 'event', 'token', 'player', 'pass', 'secret', 'study', 'key', 'store', 'watch', 'member'];
// These fields are not part of the promise: times, sentences for people, and whatever may grow or be tuned.
const unpromised =
  /^(seq|build|message|games|puzzles|nodes|(link|push)_key|(south|north|\w+_in|time_left|added|sent|ended|date|last_came)_ms)$/;
const dated = /\d{4}[.-]\d\d[.-]\d\d/;

const [file, store] = process.argv.slice(2);
const data = temporaryFolder();
if (store) sql(data, readFileSync(store, 'utf8'));
const server = await startServer(null, { data, flags: ['--rate-limit', '0'] });
const conversation = new Conversation(server);
const { bindings } = conversation;

function masked(value, key, literal) {
  if ((value !== null && unpromised.test(key)) || dated.test(value)) return '<any>';
  if (key === 'code' && /^\d+$/.test(value)) return '<any>';
  const kind = kinds[key] ?? key;
  const fresh = !literal && random.includes(kind) && (typeof value === 'string' || kind === 'study');
  if (fresh && ![...bindings.values()].includes(value)) {
    bindings.set(`<${kind} ${[...bindings.keys()].filter((name) => name.startsWith(`<${kind} `)).length + 1}>`, value);
  }
  if (fresh) return [...bindings].find(([, bound]) => bound === value)[0];
  const replaced = (text, [name, bound]) => (typeof bound === 'string' ? text.replaceAll(bound, name) : text);
  return typeof value === 'string' ? [...bindings].reduce(replaced, value) : value;
}

const lines = [];
for (const step of readSteps(file)) {
  const actual = JSON.parse(JSON.stringify(await conversation.take(step)), (key, value) =>
    Array.isArray(value) && unpromised.test(key) ? '<any>' : value,
  );
  // The codes and people in a restored store are the same every time, so they need no placeholders.
  const recorded = mapLeaves(actual, (value, key) => masked(value, key, store && actual.type !== 'welcome'));
  lines.push(JSON.stringify({ ...step, [step.hears ? 'hears' : 'answer']: recorded }));
}
await server.dispose();
writeFileSync(file, `${lines.join('\n')}\n`);
