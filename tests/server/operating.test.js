// What an owner works with: variables, metrics, the log, and closing a table or an event.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { filesHolding } from '../support/data-folder.js';
import { Evening } from '../support/evening.js';
import { playOn, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { binary, pitstone, startServer, temporaryFolder } from '../support/server.js';

const withBearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });
const withVariables = (variables, ...args) =>
  spawnSync(binary, args, { env: { ...process.env, ...variables }, encoding: 'utf8', timeout: 30_000 });

test('variables stand in for flags, which come first', async (t) => {
  const variables = ['ALLOW_HOST=one.test, two.test', 'METRICS_TOKEN=loses', 'LAN=false', 'PUBLIC_URL=', 'LISTEN=?'];
  const server = await startServer(t, {
    wrapper: ['env', ...variables.map((variable) => `PITSTONE_${variable}`)],
    flags: ['--metrics-token', 'wins'],
  });
  const status = async (path, options) => (await get(server, path, options)).status;
  const hosts = ['one.test', 'two.test', 'three.test'].map((host) => status('/', { headers: { host } }));
  assert.deepEqual(await Promise.all(hosts), [200, 200, 403]);
  assert.deepEqual(
    [await status('/metrics', withBearer('wins')), await status('/metrics', withBearer('loses'))],
    [200, 404],
  );
  assert.equal(server.stdout, `listening on ${server.url}\n`);
  assert.match(withVariables({ PITSTONE_DATA: server.data }, 'check').stdout, /Problems: 0/);
});

test('a bad variable is refused by name', () => {
  const bad = { KEEP_DAYS: '0', THINKERS: 'many', LAN: 'perhaps', LOG_FORMAT: 'xml', PUBLIC_URL: 'example.org' };
  for (const [name, value] of Object.entries(bad)) {
    const serve = ['serve', '--listen', '127.0.0.1:0', '--data', temporaryFolder()];
    const { status, stderr } = withVariables({ [`PITSTONE_${name}`]: value }, ...serve);
    assert.equal(status, 2, name);
    assert.ok(stderr.startsWith(`PITSTONE_${name}: `), stderr);
  }
});

test('metrics', async (t) => {
  const server = await startServer(t, { flags: ['--metrics-token', 'sesame'] });
  const game = await startGame(server);
  await playOn(game, 3);
  await game.south.ask('watch', { table: 'FH2KL5M' });
  const { text, headers } = await get(server, '/metrics', { headers: { authorization: 'bearer sesame' } });

  await t.test('count what happened', () => {
    assert.match(headers['content-type'], /^text\/plain; version=0\.0\.4/);
    const lines = text.split('\n');
    for (const expected of [
      'ready 1',
      'connections 2',
      'tables{status="playing"} 1',
      'moves_total 3',
      'refusals_total{code="no_such_table"} 1',
      'commit_duration_seconds_count 5',
      'move_duration_seconds_bucket{le="+Inf"} 3',
    ]) {
      assert.ok(lines.includes(`pitstone_${expected}`), `${expected} in\n${text}`);
    }
  });

  const skip = Boolean(spawnSync('promtool', ['--version']).error) && 'promtool is not installed';
  await t.test('pass promtool', { skip }, () => {
    const { status, stderr } = spawnSync('promtool', ['check', 'metrics'], { input: text, encoding: 'utf8' });
    assert.equal(status, 0, stderr);
  });

  await t.test('look like any missing page to anyone else, and to everyone by default', async () => {
    const missing = await get(server, '/nothing');
    const closed = await startServer(t);
    for (const [asked, options] of [[server], [server, withBearer('sesam')], [closed], [closed, withBearer('')]]) {
      const { status, text } = await get(asked, '/metrics', options);
      assert.deepEqual([status, text], [404, missing.text]);
    }
  });
});

test('a JSON log is JSON to its last line, and holds no secret', async (t) => {
  const secrets = ['--event-key', 'key-of-hosts', '--metrics-token', 'token-of-metrics'];
  const server = await startServer(t, {
    flags: ['--log-format', 'JSON', '--solver-memory', '8', '--thinkers', '1', ...secrets],
  });
  const game = await startGame(server);
  await pitstone('close', '--data', server.data, game.table);
  const refused = await pitstone('serve', '--listen', '127.0.0.1:0', '--data', '/dev/null/"\n', '--log-format', 'json');
  await server.stop();

  const lines = (server.stderr + refused.stderr)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.deepEqual([refused.status, ...lines.map(({ level }) => level)], [1, 'info', 'info', 'info', 'critical']);
  assert.match(lines.at(-1).message, /^Cannot use the data folder \/dev\/null\/"/);
  for (const { time } of lines) assert.equal(new Date(time).toISOString(), time);
  for (const secret of [secrets[1], secrets[3], game.south.token]) assert.ok(!server.stderr.includes(secret));
});

test('close', async (t) => {
  const server = await startServer(t, { flags: ['--rate-limit', '0'] });
  const close = (code) => pitstone('close', '--data', server.data, code);
  const kept = await startGame(server);

  await t.test('sends everyone away from a table, and erases it with their names', async () => {
    const game = await startGame(server, { names: ['Something Vile', 'Kofi'], listed: true });
    const { table, south, north } = game;
    await playOn(game, 5);
    assert.equal(
      (await close(`${server.url}/t/${table.toLowerCase()}/watch?from=chat`)).stdout,
      `Closed and erased table ${table}.\n`,
    );
    for (const player of [south, north]) assert.equal((await player.next('table_closed')).table, table);
    assert.equal((await south.ask('say', { table, text: 'Still here' })).reason, 'not_subscribed');
    assert.equal((await south.ask('watch', { table })).code, 'no_such_table');
    assert.deepEqual((await north.request('list_tables')).public, []);
    assert.deepEqual(filesHolding(server.data, 'Something Vile'), []);
  });

  await t.test('does the same for an event, but not for one of its tables', async () => {
    const evening = await Evening.create(server, { title: 'A Vile Evening' }, ['Esi', 'Yaw']);
    await evening.host('start_round');
    const [guest] = evening.guests;
    const { table } = (await guest.next(({ type, you }) => type === 'event' && you?.table)).you;
    const refused = await close(table);
    assert.equal(refused.status, 1);
    assert.ok(refused.stderr.includes(`part of event ${evening.event}`), refused.stderr);

    assert.equal((await close(evening.event)).status, 0);
    assert.equal((await guest.next('event_closed')).reason, 'deleted');
    assert.equal((await guest.ask('join', { table })).code, 'no_such_table');
    assert.deepEqual(filesHolding(server.data, 'A Vile Evening'), []);
  });

  await t.test('names a code that it cannot find, and has harmed no other game', async () => {
    const { status, stderr } = await close('fh2 kl5m');
    assert.equal(status, 1);
    assert.match(stderr, /No table or event .* "FH2KL5M"/);
    assert.equal((await playOn(kept, 4)).length, 4);
    assert.match((await pitstone('check', '--data', server.data)).stdout, /^Tables: 1\. Events: 0\..* Problems: 0/);
  });

  await t.test('works with the server stopped', async () => {
    await server.stop();
    assert.equal((await close(kept.table)).status, 0);
    assert.deepEqual(
      readdirSync(server.data).filter((name) => name.includes('close')),
      [],
    );
    await server.start();
    assert.equal((await (await arrive(server)).ask('watch', { table: kept.table })).code, 'no_such_table');
  });
});
