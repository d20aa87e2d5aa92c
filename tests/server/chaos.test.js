// The short form of tests/bench/chaos.js, with no limit on how long anyone takes to be back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ChaosCluster } from '../support/chaos-cluster.js';

test('games and an event outlive dead and frozen nodes, a restart of the database, and a rolling restart', async (t) => {
  const cluster = new ChaosCluster();
  t.after(() => cluster.close());
  await cluster.open({ tables: 30, guests: 8, thinkMs: 1500 });
  await cluster.injectFaults();
  await cluster.restartEachNode();
  assert.equal((await cluster.finish()).tables, 42);
});
