// kill -9 under load loses no move that anyone was told of. PITSTONE_CRASH_ROUNDS sets how many times.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crashUnderLoad } from '../support/crashes.js';
import { pitstone, startServer } from '../support/server.js';

const rounds = Number(process.env.PITSTONE_CRASH_ROUNDS ?? 5);

test(`no acknowledged move is lost in ${rounds} rounds of kill -9 under load`, async (t) => {
  const server = await startServer(t, { flags: ['--rate-limit', '0'] });
  t.diagnostic(await crashUnderLoad(server, rounds));
  const checked = await pitstone('check', '--data', server.data);
  assert.equal(checked.status, 0, checked.stdout + checked.stderr);
});
