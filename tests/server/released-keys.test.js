// Tokens, secrets and passes that a release gave out, used after its store has been brought up to date.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { arrive } from '../support/client.js';
import { sql } from '../support/data-folder.js';
import { linkDevice } from '../support/devices.js';
import { Postgres } from '../support/postgres.js';
import { startServer, temporaryFolder } from '../support/server.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const { table, event, secret, seatPass, guestPass, tokens } = JSON.parse(read('../released/keys-1.json'));
/** As if its passes had been made a moment ago. */
const keptStore = (name) =>
  read(`../store/${name}.sql`).replace(/"expires_ms":\d+/g, `"expires_ms":${Date.now() + 600_000}`);

let postgres;
before(async () => (postgres = await Postgres.create()));
after(() => postgres.stop());

const STORES = {
  SQLite() {
    const data = temporaryFolder();
    sql(data, keptStore('format-3-keys'));
    return { data };
  },
  PostgreSQL() {
    const database = postgres.newDatabase();
    postgres.sql(database, keptStore('postgres-format-1-keys'));
    return { database };
  },
};

for (const [store, open] of Object.entries(STORES)) {
  test(`every key still opens what it did, on ${store}`, async (t) => {
    const server = await startServer(t, open());
    for (const token of Object.values(tokens)) assert.equal((await arrive(server, { token })).token, token);
    const stranger = await arrive(server);
    assert.equal((await stranger.request('use_pass', { table, pass: seatPass })).you, 'north');
    assert.equal((await stranger.request('join_event', { event, pass: guestPass })).you.name, 'Esi');
    await stranger.request('host', { event, secret, action: 'keep_desk' });

    const laptop = await linkDevice(server, await arrive(server, { token: tokens.ama }), await arrive(server));
    assert.equal((await laptop.request('reclaim', { table })).you, 'south');
  });

  test(`forgetting reaches a name that a pass had copied, on ${store}`, async (t) => {
    const server = await startServer(t, open());
    const kofi = await arrive(server, { token: tokens.kofi });
    assert.equal((await kofi.request('watch', { table })).seats.south.name, 'Ama');
    await (await arrive(server, { token: tokens.ama })).request('forget');
    assert.equal((await kofi.request('watch', { table })).seats.south.name, '');
  });
}
