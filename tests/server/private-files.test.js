// Other users of the machine cannot read the data, even in a folder that is open to them.
import assert from 'node:assert/strict';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { comeBack, startGame } from '../support/game.js';
import { startServer } from '../support/server.js';

process.umask(0o022);

const files = ['pitstone.db', 'pitstone.db-shm', 'pitstone.db-wal', 'pitstone.lock'];
const allPrivate = files.map((name) => `${name} 600`);
const modesIn = (folder) =>
  readdirSync(folder)
    .sort()
    .map((name) => `${name} ${(statSync(join(folder, name)).mode & 0o777).toString(8)}`);

test('files made in a folder that exists are private', async (t) => {
  const server = await startServer(t);
  await startGame(server);
  assert.deepEqual(modesIn(server.data), allPrivate);
});

test('files that an earlier release left readable become private, and the folder is left as it is', async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  await server.kill();
  chmodSync(server.data, 0o755);
  for (const name of files) chmodSync(join(server.data, name), 0o644);

  await server.start();
  assert.deepEqual(modesIn(server.data), allPrivate);
  assert.equal(statSync(server.data).mode & 0o777, 0o755);
  assert.equal((await comeBack(server, game)).status, 'playing');
});
