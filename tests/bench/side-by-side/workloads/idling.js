// An empty server, then idle players at their tables, and then all of them reconnecting at once.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { memory } from '../../../support/process.js';
import { meterCpu, percentiles } from '../../figures.js';
import { seatTables, untilIdle } from '../tables.js';

const bytesIn = (server) => memory(server.pid).now * 2 ** 20;

async function reconnect(server, tables) {
  for (const table of tables) table.hangUp();
  const players = tables.flatMap((table) => table.players.map((player) => ({ table, player })));
  const [readCpu, started] = [meterCpu({ server: server.pid, generator: process.pid }), performance.now()];
  const waits = [];
  // A handshake that waits in the generator would be timed out by the server.
  const comeBack = async () => {
    while (players.length > 0) {
      const { table, player } = players.pop();
      assert.deepEqual(await player.comeBack(), { table: table.code, ply: table.ply });
      waits.push(performance.now() - started);
    }
  };
  await Promise.all(Array.from({ length: 1000 }, comeBack));
  const cpu = readCpu();
  return {
    'CPU per connection, µs': (1e6 * cpu.server * cpu.seconds) / waits.length,
    ...percentiles(waits),
    'generator, % of a core': 100 * cpu.generator,
  };
}

export default async function idling({ server, Client, count, seconds, readyMs }) {
  const empty = bytesIn(server);
  const tables = await seatTables(Client, server.port, count / 2);
  const readCpu = meterCpu({ server: server.pid });
  await sleep(1000 * seconds);
  const idle = {
    'KB per connection': (bytesIn(server) - empty) / count / 1e3,
    'server, % of a core': 100 * readCpu().server,
  };
  const back = await reconnect(server, tables);
  // Only someone who has their seat back can move.
  for (const table of tables) table.moveAt(performance.now());
  await untilIdle(tables);
  return {
    empty: { 'memory, MB': empty / 1e6, 'ready in, ms': readyMs },
    [`${count} idle connections`]: idle,
    [`${count} reconnecting at once`]: back,
  };
}
