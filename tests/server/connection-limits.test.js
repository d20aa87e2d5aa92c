// The limits on how many clients may connect, and what happens when the server runs out of descriptors.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { arrive, isAdmitted } from '../support/client.js';
import { comeBack, playOn, startGame } from '../support/game.js';
import { get, openTcp } from '../support/http.js';
import { limit } from '../support/limits.js';
import { cpuSeconds, restrict } from '../support/process.js';
import { startServer } from '../support/server.js';
import { until } from '../support/wait.js';

const crowd = (server, size) => Promise.all(Array.from({ length: size }, () => arrive(server)));

async function assertHoldsExactly(server, size) {
  const game = await startGame(server);
  const [leaver] = await crowd(server, size - 2);
  assert.equal(await isAdmitted(server), false);
  assert.equal((await playOn(game, 2)).length, 2);

  await leaver.close();
  await until(() => isAdmitted(server), 'the place to be given to someone else');
  assert.equal(await isAdmitted(server), false);
}

test('--max-connections admits that many, and tells the next that the server is full', async (t) => {
  const server = await startServer(t, { flags: ['--max-connections', '5'] });
  await assertHoldsExactly(server, 5);
  assert.equal(await isAdmitted(server, { localAddress: '127.0.0.2' }), false);
  assert.equal((await get(server, '/healthz')).status, 200);
});

test('--max-per-address admits that many from one address, and leaves others alone', async (t) => {
  const server = await startServer(t, { flags: ['--max-per-address', '5'] });
  await assertHoldsExactly(server, 5);
  assert.equal(await isAdmitted(server, { localAddress: '127.0.0.2' }), true);
});

test('a low descriptor limit lowers the number of connections', async (t) => {
  const server = await startServer(t, { wrapper: ['prlimit', `--nofile=${limit('reserved_descriptors') + 100}`] });
  await assertHoldsExactly(server, 100);
});

test('a crowd of idle HTTP connections makes way for players', async (t) => {
  const descriptors = limit('reserved_descriptors') + 100;
  const server = await startServer(t, { wrapper: ['prlimit', `--nofile=${descriptors}`] });
  for (let opened = 0; opened < 2 * descriptors; opened++) await openTcp(server);
  assert.equal((await playOn(await startGame(server), 2)).length, 2);
  assert.doesNotMatch(server.stderr, /open files/i);
});

test('hundreds of phones behind one address arrive at once, play, and come back at once', async (t) => {
  const server = await startServer(t);
  const games = await Promise.all(Array.from({ length: 150 }, () => startGame(server)));
  await Promise.all(games.map((game) => playOn(game, 2)));

  // The router restarts: the old connections are dead, but the server has not been told.
  await Promise.all(games.map((game) => comeBack(server, game)));
  const moves = await Promise.all(games.map((game) => playOn(game, 1)));
  assert.deepEqual(new Set(moves.map(([sown]) => sown.ply)), new Set([2]));
});

test('running out of descriptors neither spins nor stops the server', async (t) => {
  // UBSan needs a descriptor to look at an object, and reports a false fault when it gets none.
  const server = await startServer(t, { program: process.env.PITSTONE_UNSANITIZED_BINARY });
  const game = await startGame(server);
  await playOn(game, 2);

  const restoreLimit = restrict(server.pid, 'nofile', 3);
  const visitor = await openTcp(server);
  visitor.socket.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
  await until(() => /descriptors|open files/i.test(server.stderr), 'the owner to be told');

  // A busy machine gives a spinning server less time, never an idle one more.
  const [cpuBefore, started] = [cpuSeconds(server.pid), performance.now()];
  await sleep(2000);
  const share = (cpuSeconds(server.pid) - cpuBefore) / ((performance.now() - started) / 1000);
  assert.ok(share < 0.2, `It used ${Math.round(share * 100)}% of a core`);
  assert.equal((await playOn(game, 2)).length, 2);

  restoreLimit();
  assert.match(await visitor.closed(), /^HTTP\/1\.1 200 /);
});
