// What happens when the store's files belong to another user, as after a careless restore.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { storeIn } from '../support/data-folder.js';
import { startGame } from '../support/game.js';
import { binary, startServer, temporaryFolder } from '../support/server.js';
import { patienceMs } from '../support/wait.js';

const NOBODY = 65534;

test('a store that may be read but not written is refused, with the cause', async (t) => {
  const server = await startServer(t);
  await server.stop();
  const folder = temporaryFolder();
  chmodSync(folder, 0o777);
  copyFileSync(storeIn(server.data), storeIn(folder));
  chmodSync(storeIn(folder), 0o444);

  // Root may write to anything, and another user may not be able to reach the build.
  copyFileSync(binary, join(folder, 'pitstone'));
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const flags = ['serve', '--listen', '127.0.0.1:0', '--data', folder];
  const { status, stderr } = spawnSync(join(folder, 'pitstone'), flags, {
    ...user,
    encoding: 'utf8',
    timeout: patienceMs,
  });
  assert.match(stderr, /read-only.*may write there/);
  assert.equal(status, 1);
});

test('a folder that root has closed a table in can still be served by its owner', async (t) => {
  if (process.getuid() !== 0) return t.skip('It needs root');
  const server = await startServer(t);
  const { table } = await startGame(server);
  await server.stop();
  const folder = temporaryFolder();
  copyFileSync(storeIn(server.data), storeIn(folder));
  for (const path of [folder, storeIn(folder)]) chownSync(path, NOBODY, NOBODY);
  assert.equal(spawnSync(binary, ['close', '--data', folder, table]).status, 0);
  assert.equal(statSync(join(folder, 'pitstone.lock')).uid, NOBODY);
  for (const name of readdirSync(folder)) assert.equal(statSync(join(folder, name)).uid, NOBODY, name);
});
