// A full disk refuses moves clearly, and play resumes when there is room.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { historyOf, playOn, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { restrict } from '../support/process.js';
import { pitstone, startServer, temporaryFolder } from '../support/server.js';
import { until } from '../support/wait.js';

const flags = ['--rate-limit', '0'];

/** Plays a timed game while the disk fills up and is freed. `fill` fills it, and gives the function that frees it. */
async function playThrough(server, fill) {
  const game = await startGame(server, { clock: { initial_ms: 3_600_000, increment_ms: 0 } });
  const { table } = game;
  const moves = await playOn(game, 4);
  const { position, ply, legal } = game.state;
  const [mover, move] = [game[position.turn], { table, ply, move: legal[0] }];

  const makeRoom = fill();
  const refusal = await mover.ask('sow', move);
  assert.equal(refusal.code, 'unavailable');
  assert.match(refusal.message, /try again/i);
  assert.equal((await get(server, '/readyz')).status, 503);
  assert.equal((await get(server, '/healthz')).status, 200);
  await until(() => /disk|space|room/i.test(server.stderr), 'the owner to be told');

  const watcher = await arrive(server);
  const paused = await watcher.request('watch', { table });
  assert.deepEqual(paused.history, historyOf(moves));
  assert.deepEqual([paused.clock.paused, paused.clock.running], [true, null]);
  assert.equal((await mover.ask('sow', move)).code, 'unavailable');
  assert.deepEqual((await watcher.request('watch', { table })).clock, paused.clock);

  makeRoom();
  await watcher.next(({ type, clock }) => type === 'table' && !clock.paused);
  assert.equal((await get(server, '/readyz')).status, 200);
  moves.push(await mover.request('sow', move));
  game.state = await mover.request('watch', { table });
  moves.push(...(await playOn(game)));
  assert.deepEqual((await watcher.request('watch', { table })).history, historyOf(moves));
  return { table, moves };
}

test('when no file may grow', async (t) => {
  const server = await startServer(t, { flags });
  const { table, moves } = await playThrough(server, () => restrict(server.pid, 'fsize', 1));

  await server.kill();
  assert.equal((await pitstone('check', '--data', server.data)).status, 0);
  await server.start();
  assert.deepEqual(JSON.parse((await get(server, `/api/tables/${table}`)).text).history, historyOf(moves));
});

test('when a small file system fills up', async (t) => {
  // The file system is mounted where only the server sees it, and goes when the server does.
  const data = temporaryFolder();
  const mountThenRun = ['sh', '-c', 'mount -t tmpfs -o size=8m tmpfs "$0" && exec "$@"', data];
  const wrapper = ['unshare', '--map-root-user', '--mount', ...mountThenRun];
  if (spawnSync(wrapper[0], [...wrapper.slice(1), 'true']).status !== 0) return t.skip('Mounting is not allowed here.');

  const server = await startServer(t, { flags, data, wrapper });
  const ballast = `/proc/${server.pid}/root${data}/ballast`;
  await playThrough(server, () => {
    assert.throws(() => writeFileSync(ballast, Buffer.alloc(9 * 1024 * 1024)), { code: 'ENOSPC' });
    return () => rmSync(ballast);
  });
});
