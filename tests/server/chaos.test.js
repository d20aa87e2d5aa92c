// The short form of tests/bench/chaos.js, with no limit on how long anyone takes to be back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Festival } from '../support/chaos-cluster.js';

test('games and an event outlive dead and frozen nodes, a restart of the database, and a rolling restart', async (t) => {
  const festival = new Festival();
  t.after(() => festival.close());
  await festival.open({ tables: 30, guests: 8, thinkMs: 1500 });
  await festival.makeTrouble();
  await festival.restartEachNode();
  assert.equal((await festival.finish()).tables, 42);
});
