// node tests/released/record.js FILE [STORE.sql]: writes into a new conversation what the server answers today.
import { readFileSync, writeFileSync } from 'node:fs';
import { sql } from '../support/data-folder.js';
import { startServer, temporaryFolder } from '../support/server.js';
import { Conversation, mapLeaves, readSteps } from './conversation.js';

const kinds = { rematch: 'table', tables: 'table', host_secret: 'secret', device: 'player' };
const random = ['table', 'event', 'token', 'player', 'pass', 'secret', 'study', 'key', 'store'];
// Times, sentences for people, and what is free to grow or to be tuned.
const unpromised = /^(seq|build|message|games|puzzles|nodes|link_key|(south|north|\w+_in|time_left|added)_ms)$/;
const dated = /\d{4}[.-]\d\d[.-]\d\d/;

const [file, store] = process.argv.slice(2);
const data = temporaryFolder();
if (store) sql(data, readFileSync(store, 'utf8'));
const server = await startServer(null, { data, flags: ['--rate-limit', '0'] });
const conversation = new Conversation(server);
const { meanings } = conversation;

function masked(value, key, literal) {
  if ((value !== null && unpromised.test(key)) || dated.test(value)) return '<any>';
  if (key === 'code' && /^\d+$/.test(value)) return '<any>';
  const kind = kinds[key] ?? key;
  const fresh = !literal && random.includes(kind) && (typeof value === 'string' || kind === 'study');
  if (fresh && ![...meanings.values()].includes(value)) {
    meanings.set(`<${kind} ${[...meanings.keys()].filter((name) => name.startsWith(`<${kind} `)).length + 1}>`, value);
  }
  if (fresh) return [...meanings].find(([, meaning]) => meaning === value)[0];
  const replaced = (text, [name, meaning]) => (typeof meaning === 'string' ? text.replaceAll(meaning, name) : text);
  return typeof value === 'string' ? [...meanings].reduce(replaced, value) : value;
}

const lines = [];
for (const step of readSteps(file)) {
  const came = JSON.parse(JSON.stringify(await conversation.take(step)), (key, value) =>
    Array.isArray(value) && unpromised.test(key) ? '<any>' : value,
  );
  // A kept store's codes and people are the same every time.
  const kept = mapLeaves(came, (value, key) => masked(value, key, store && came.type !== 'welcome'));
  lines.push(JSON.stringify({ ...step, [step.hears ? 'hears' : 'answer']: kept }));
}
await server.dispose();
writeFileSync(file, `${lines.join('\n')}\n`);
