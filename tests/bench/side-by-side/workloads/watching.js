// One table with a crowd of watchers, and then the same beside five ordinary tables.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { meterCpu, percentile, percentiles } from '../../figures.js';
import { after, longestGame, play, seatTables, Table, untilIdle } from '../tables.js';

const MOVES_A_SECOND = 2;
const WARM_UP_MOVES = 4;
const OTHERS = { tables: 5, rate: 50 };

async function p99Of(tables, enough) {
  const latencies = [];
  for (const table of tables) table.onTold = (due, told) => latencies.push(told - due);
  await play(tables, OTHERS.rate, enough);
  await untilIdle(tables);
  return percentile(latencies, 0.99);
}

export default async function watching({ name, server, Client, count, seconds }) {
  const others = await seatTables(Client, server.port, OTHERS.tables);
  const quiet = await p99Of(others, after(seconds));

  const watched = await new Table(Client, server.port, 0, longestGame).sitDown();
  const measured = Math.min(
    Math.ceil(seconds * MOVES_A_SECOND),
    Math.floor((longestGame.length - WARM_UP_MOVES - 1) / 2),
  );
  const crowd = fork(new URL('watchers.js', import.meta.url), { serialization: 'advanced' });
  crowd.on('exit', () => process.exit(1));
  setPriority(crowd.pid, 19);
  crowd.send({ name, port: server.port, table: watched.code, count, moves: WARM_UP_MOVES + 2 * measured });
  await once(crowd, 'message');
  const allHeard = once(crowd, 'message');

  const moves = [];
  watched.onTold = (due, told) => moves.push({ due, told });
  async function playWatched(many) {
    for (let [made, due] = [0, performance.now()]; made < many; made++) {
      watched.moveAt(due);
      await sleep(Math.max(0, (due += 1000 / MOVES_A_SECOND) - performance.now()));
    }
    await untilIdle([watched]);
  }
  await playWatched(WARM_UP_MOVES);
  const readCpu = meterCpu({ server: server.pid, crowd: crowd.pid });
  await playWatched(measured);
  const cpu = readCpu();
  const [beside] = await Promise.all([p99Of(others, after(measured / MOVES_A_SECOND)), playWatched(measured)]);
  const [heardAt] = await allHeard;
  crowd.removeAllListeners('exit').kill('SIGKILL');

  const counted = moves.map((move, ply) => ({ ...move, heard: heardAt[ply] })).slice(WARM_UP_MOVES);
  return {
    [`${count} watchers`]: {
      'CPU per delivery, µs': (1e6 * cpu.server * cpu.seconds) / (measured * (count + 2)),
      ...percentiles(counted.flatMap(({ due, heard }) => heard.map((time) => time - performance.timeOrigin - due))),
      'its players, p50 ms': percentile(
        counted.map(({ due, told }) => told - due),
        0.5,
      ),
      'other tables alone, p99 ms': quiet,
      'other tables beside it, p99 ms': beside,
      'generator, % of a core': 100 * cpu.crowd,
    },
  };
}
