// The server fits its solver to the memory that it may use, and stays up. The sanitizers cannot run under such limits.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { describe, test } from 'node:test';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { playOn, startGame } from '../support/game.js';
import { memory, restrict } from '../support/process.js';
import { optimisedBinary, startServer } from '../support/server.js';
import { until } from '../support/wait.js';

const MiB = 2 ** 20;
const beyondTheBook = '4-4-4-4-4-4-4-4-4-4-3-4-1-0-S';
// It is large enough to call for the largest tables, and yet is quick to prove.
const largeButEasy = '0-0-0-0-2-1-0-0-0-1-1-29-7-7-S';

const serve = (t, wrapper, ...flags) =>
  startServer(t, { program: optimisedBinary, wrapper, flags: ['--rate-limit', '0', ...flags] });

async function analyse(server, fields) {
  const person = await arrive(server);
  const { study } = await person.request('analyse', fields);
  return person.next((message) => message.study === study && message.done);
}

async function askTwoHints(server) {
  for (const game of ['kalah', 'kalah-standard']) {
    assert.equal((await analyse(server, { game, position: beyondTheBook, brief: true })).moves.length, 6);
  }
}

async function solverMebibytes(server) {
  await server.stop();
  return Number(/solving Kalah will take at most (\d+) MiB/.exec(server.stderr)?.[1]);
}

for (const [resource, mebibytes] of [
  ['as', 512],
  ['as', 256],
  ['data', 256],
]) {
  test(`with ${resource} limited to ${mebibytes} MiB it gives hints, proves, and pairs a round of 100`, async (t) => {
    const server = await serve(t, ['prlimit', `--${resource}=${mebibytes * MiB}`], '--thinkers', '8');
    await askTwoHints(server);
    const names = Array.from({ length: 100 }, (_, index) => `Guest ${index}`);
    const evening = await Evening.create(server, { format: 'swiss' }, names);
    await evening.host('start_round');
    assert.equal((await evening.openMeetings()).length, 50);
    assert.equal((await analyse(server, { game: 'kalah', position: largeButEasy })).exact, true);
  });
}

/** A wrapper that shows the server these files in place of a folder's own. Nothing enforces what they say. */
function withFakeFiles(folder, files) {
  const writes = Object.entries(files).map(
    ([name, text]) => `mkdir -p "$(dirname ${name})" && echo '${text}' >${name}`,
  );
  const script = [`mount -t tmpfs tmpfs ${folder}`, `cd ${folder}`, ...writes, 'exec "$@"'].join(' && ');
  return ['unshare', '--map-root-user', '--mount', 'sh', '-c', script, 'sh'];
}

const cgroup = (files) => withFakeFiles('/sys/fs/cgroup', files);
const machines = {
  'a cgroup v2 limit': cgroup({ 'memory.max': 256 * MiB, 'memory.high': 'max', 'memory.stat': `anon ${56 * MiB}` }),
  'a cgroup v2 throttle': cgroup({ 'memory.max': 'max', 'memory.high': 200 * MiB }),
  'a cgroup v1 limit': cgroup({
    'memory/memory.limit_in_bytes': 256 * MiB,
    'memory/memory.stat': `total_cache ${99 * MiB}\ntotal_rss ${56 * MiB}`,
  }),
  'a small machine': withFakeFiles('/proc', { meminfo: `MemTotal: 999999 kB\nMemAvailable: ${200 * 1024} kB` }),
};
const [unshare, ...args] = cgroup({});
const skip = spawnSync(unshare, [...args, 'true']).status !== 0 && 'Mounting is not allowed here.';

describe('the solver takes at most half of the 200 MiB that are left', { skip }, () => {
  for (const [name, wrapper] of Object.entries(machines)) {
    test(`by ${name}`, async (t) => {
      const server = await serve(t, wrapper);
      const before = memory(server.pid).now;
      await askTwoHints(server);
      assert.ok(memory(server.pid).peak - before <= 100, JSON.stringify(memory(server.pid)));
      assert.equal(await solverMebibytes(server), 100);
    });
  }

  test('and no more than --solver-memory', async (t) => {
    const server = await serve(t, machines['a small machine'], '--solver-memory', '16');
    const before = memory(server.pid).now;
    await askTwoHints(server);
    assert.ok(memory(server.pid).peak - before <= 32, JSON.stringify(memory(server.pid)));
  });
});

test('a thread that cannot get memory fails its job, and the server goes on', async (t) => {
  const server = await serve(t, []);
  const game = await startGame(server);
  const person = await arrive(server);
  const lift = restrict(server.pid, 'data', MiB);
  await person.request('analyse', { game: 'bao-kiswahili' });
  await until(() => /bad_alloc/.test(server.stderr) || person.closeCode, 'the search to fail');
  lift();
  assert.equal((await playOn(game, 2)).length, 2);
});

test('analyse proves with smaller tables than --memory allows', () => {
  const command = [optimisedBinary, 'analyse', '--game', 'kalah', '--no-book', '--seconds', '0', '--threads', '1'];
  const { status, stdout, stderr } = spawnSync('prlimit', [`--as=${160 * MiB}`, ...command], { encoding: 'utf8' });
  assert.equal(status, 0, stderr);
  assert.match(stdout, /South to move/);
});
