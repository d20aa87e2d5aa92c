// Keeps ordinary tables playing beside a benchmark, to show what its work costs everyone else.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { within } from '../support/wait.js';

/** Runs `work`, and gives when it began and ended, since the epoch. */
export async function timed(work) {
  const from = performance.timeOrigin + performance.now();
  await work();
  return { from, to: performance.timeOrigin + performance.now() };
}

export const lengthOf = ({ from, to }) => to - from;

/** Starts the tables. `stop()` gives a function from any periods of `timed` to the latencies of the moves in them. */
export async function startOtherTables(server) {
  const tables = fork(new URL('background-tables.js', import.meta.url), [server.socketUrl]);
  tables.on('exit', (status) => {
    if (status !== 0) throw new Error('The other tables failed');
  });
  await within(once(tables, 'message'), 'the other tables to start');
  async function stop() {
    tables.send('stop');
    const [moves] = await within(once(tables, 'message'), 'the other tables to stop');
    // A move belongs to every period in which it was waiting.
    return (...periods) =>
      moves
        .filter(({ due, latency }) => periods.some(({ from, to }) => due <= to && due + latency >= from))
        .map(({ latency }) => latency);
  }
  return { pid: tables.pid, stop };
}
