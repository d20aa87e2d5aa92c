// The tokens, secrets and passes that a release gave out still work after its store has been upgraded.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { arrive } from '../support/client.js';
import { linkDevice } from '../support/devices.js';
import { onBothStores, readDump } from '../support/stores.js';

const { table, event, secret, seatPass, guestPass, tokens } = JSON.parse(
  readFileSync(new URL('../released/keys-1.json', import.meta.url), 'utf8'),
);

/** Gives the release's store as if its passes had been made a moment ago. */
function dump(store) {
  const text = readDump(store === 'SQLite' ? 'format-3-keys' : 'postgres-format-1-keys');
  return text.replace(/"expires_ms":\d+/g, `"expires_ms":${Date.now() + 600_000}`);
}

const test = onBothStores({ dump });

test('every key still opens what it did', async (server) => {
  for (const token of Object.values(tokens)) assert.equal((await arrive(server, { token })).token, token);
  const stranger = await arrive(server);
  assert.equal((await stranger.request('use_pass', { table, pass: seatPass })).you, 'north');
  assert.equal((await stranger.request('join_event', { event, pass: guestPass })).you.name, 'Esi');
  await stranger.request('host', { event, secret, action: 'keep_desk' });

  const laptop = await linkDevice(server, await arrive(server, { token: tokens.ama }), await arrive(server));
  assert.equal((await laptop.request('reclaim', { table })).you, 'south');
});

test('forgetting reaches a name that a pass had copied', async (server) => {
  const kofi = await arrive(server, { token: tokens.kofi });
  assert.equal((await kofi.request('watch', { table })).seats.south.name, 'Ama');
  await (await arrive(server, { token: tokens.ama })).request('forget');
  assert.equal((await kofi.request('watch', { table })).seats.south.name, '');
});
