// Running on PostgreSQL: bad URLs, transferring a store into it, and upgrading its format.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { foundClub } from '../support/club.js';
import { sql } from '../support/data-folder.js';
import { Evening } from '../support/evening.js';
import { comeBack, playOn, startGame } from '../support/game.js';
import { freePort, get } from '../support/http.js';
import { makePng } from '../support/png.js';
import { password, Postgres } from '../support/postgres.js';
import { pitstone, startServer, temporaryFolder } from '../support/server.js';
import { readDump, usePostgres } from '../support/stores.js';
import { until } from '../support/wait.js';

const postgres = usePostgres();

test('a database that cannot be used is refused with the cause, and never with the password', async () => {
  const newer = postgres.newDatabase();
  postgres.sql(newer, `${readDump('postgres-format-1')}; UPDATE pitstone.server SET format = 99`);
  const faults = [
    [postgres.urlOf('absent'), /"absent" does not exist/],
    [postgres.urlOf('postgres').replace(password, `${password}x`), /password authentication failed/],
    [postgres.urlOf('postgres').replace(postgres.port, await freePort()), /Connection refused/],
    [postgres.urlOf('postgres').replace(password, `a@${password}`), /write @ as %40/],
    [postgres.urlOf('postgres').replace(password, `a/${password}`), /\/ as %2F/],
    [postgres.urlOf('postgres').replace(password, `%zz${password}`), /% as %25/],
    [`password=${password}`, /expected a URL/],
    [postgres.newDatabase("TEMPLATE template0 ENCODING 'LATIN1'"), /UTF8/],
    [newer, /format 99, from a newer/],
  ];
  for (const [url, cause] of faults) {
    const { status, stderr } = await pitstone('serve', '--listen', '127.0.0.1:0', '--database', url);
    assert.notEqual(status, 0);
    assert.match(stderr, cause);
    assert.ok(!stderr.includes(password), stderr);
  }
});

test('of several hosts in a URL, one that cannot write is passed over', async (t) => {
  const standby = await new Postgres().create();
  t.after(() => standby.stop());
  const database = postgres.newDatabase();
  const setUp = `CREATE DATABASE ${database.split('/').pop()}; ALTER ROLE owner SET default_transaction_read_only = on`;
  standby.sql(standby.urlOf('postgres'), setUp);
  const server = await startServer(t, { database: database.replace('@', `@127.0.0.1:${standby.port},`) });
  await startGame(server);
  assert.equal(postgres.sql(database, 'SELECT count(*) FROM pitstone.rooms'), '1');
});

test('a database that is replaced under a running server takes no moves', async (t) => {
  const database = postgres.newDatabase();
  const server = await startServer(t, { database });
  const { south, table } = await startGame(server);
  const endOthers = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()`;
  postgres.sql(database, `BEGIN; DROP SCHEMA pitstone CASCADE; ${readDump('postgres-format-2')}; COMMIT; ${endOthers}`);
  await until(() => server.stderr.includes('holds another store'), 'the cause in the log');
  assert.equal((await get(server, '/readyz')).status, 503);
  await south.ask('sow', { table, ply: 0, move: 'A' }).catch(() => {});
  assert.equal(postgres.sql(database, `SELECT count(*) FROM pitstone.rooms WHERE code = '${table}'`), '0');
});

test('commands say when they are given the wrong store', async () => {
  const [database, missing] = [postgres.newDatabase(), join(temporaryFolder(), 'missing')];
  assert.match((await pitstone('check', '--database', database)).stderr, /holds no Pit & Stone store/);
  assert.match((await pitstone('check', '--database', database, '--data', missing)).stderr, /Choose one/);
  assert.match((await pitstone('backup', '--database', database, 'copy.db')).stderr, /pg_dump/);
  assert.equal((await pitstone('transfer', '--database', database, '--data', missing)).status, 1);
  assert.ok(!existsSync(missing));
});

test('a transfer loses nothing, and games and events go on in the database', async (t) => {
  const old = await startServer(t);
  const game = await startGame(old, { names: ['Ama "\\N", 🐺', ''], clock: { initial_ms: 600_000, increment_ms: 0 } });
  await playOn(game, 7);
  const evening = await Evening.create(old, { format: 'swiss' }, ['Zoë', 'Bo', 'Cy', 'Di']);
  await evening.concedeRound();
  const record = await evening.record();
  const forgotten = await startGame(old);
  await forgotten.north.request('forget');
  const { history, seats } = await game.south.request('watch', { table: game.table });

  const database = postgres.newDatabase();
  const transfer = () => pitstone('transfer', '--data', old.data, '--database', database);
  assert.match((await transfer()).stderr, /[Aa]nother/);
  await old.stop();
  assert.ok((await transfer()).stdout.startsWith((await pitstone('check', '--data', old.data)).stdout));
  assert.match((await transfer()).stderr, /already has games/);

  const server = await startServer(t, { database });
  const table = await comeBack(server, game);
  assert.deepEqual([table.history, table.seats], [history, seats]);
  await playOn(game, 3);
  await evening.comeBack(server);
  assert.deepEqual(await evening.record(), record);
  await evening.concedeRound();
  assert.notEqual((await arrive(server, { token: forgotten.north.token })).player, forgotten.north.player);
});

test('a transfer keeps a club, with its link, look, members, consents and evenings to come', async (t) => {
  const old = await startServer(t, { flags: ['--rate-limit', '0'] });
  const again = { with_guests: true, starts_ms: Date.now() + 86_400_000 };
  const { first, second, club } = await foundClub(old, ['Ama', 'Kofi', 'Esi'], { again });
  await club.host('set_picture', { picture: 'logo', png: makePng().toString('base64') });
  await club.host('configure_club', { member_names: true, seasons: [{ name: 'Spring', from_ms: 1000 }] });
  await first.guests[0].request('allow_naming', { club: club.event, allowed: true });
  const report = await club.host('report_club');
  await old.stop();
  const database = postgres.newDatabase();
  assert.equal((await pitstone('transfer', '--data', old.data, '--database', database)).status, 0);
  assert.equal(postgres.sql(database, 'SELECT code FROM pitstone.events WHERE due_ms IS NOT NULL'), second.event);

  const server = await startServer(t, { database });
  for (const room of [club, second]) await room.comeBack(server);
  assert.deepEqual({ ...(await club.host('report_club')), re: report.re }, report);
  const { table, logo } = await (await arrive(server)).request('open_club', { club: club.event });
  assert.deepEqual([table.map(({ name }) => name), (await get(server, `/${logo}`)).status], [['Ama', null, null], 200]);
  assert.equal((await second.host('list_members')).members.length, 3);
});

test('nothing is transferred into a database that a server is using', async (t) => {
  const [data, database] = [temporaryFolder(), postgres.newDatabase()];
  sql(data, readDump('format-3'));
  await startServer(t, { database });
  await until(() => postgres.sql(database, 'SELECT heard_ms FROM pitstone.server') !== '0', 'its first beat');
  assert.match((await pitstone('transfer', '--data', data, '--database', database)).stderr, /a server is using/);
});

test('a store kept from each format opens whole in PostgreSQL', async () => {
  const totalsOf = {};
  for (const format of [1, 2, 3, 4]) {
    const data = temporaryFolder();
    sql(data, readDump(`format-${format}`));
    const totals = (totalsOf[format] = (await pitstone('check', '--data', data)).stdout);
    const { stdout } = await pitstone('transfer', '--data', data, '--database', postgres.newDatabase());
    assert.match(totals, /Problems: 0/);
    assert.ok(stdout.startsWith(totals), stdout);
  }
  for (const [name, format] of Object.entries({ 'postgres-format-1': 3, 'postgres-format-2': 4 })) {
    const database = postgres.newDatabase();
    postgres.sql(database, readDump(name));
    assert.equal((await pitstone('check', '--database', database)).stdout, totalsOf[format]);
    assert.match(totalsOf[format], /Events: [1-9]/);
  }
});
