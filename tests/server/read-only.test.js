// A store that was restored with the wrong owner.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { storeIn } from '../support/data-folder.js';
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
