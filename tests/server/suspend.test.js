// After the machine has been asleep, clocks stand still while phones come back.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { playOn, startGame } from '../support/game.js';
import { optimisedBinary, startServer, temporaryFolder } from '../support/server.js';

const graceMs = 12_000;

/** A library that shows Linux's clocks as they are after an hour's suspend, once the file `woken` exists. */
function suspendingLibrary(woken) {
  const library = join(temporaryFolder(), 'suspend.so');
  const input = `
    #include <sys/syscall.h>
    #include <time.h>
    #include <unistd.h>
    int clock_gettime(clockid_t clock, struct timespec* time) {
      const int status = syscall(SYS_clock_gettime, clock, time);
      if ((clock == CLOCK_BOOTTIME || clock == CLOCK_REALTIME) && access("${woken}", F_OK) == 0) time->tv_sec += 3600;
      return status;
    }`;
  execFileSync('cc', ['-shared', '-fPIC', '-x', 'c', '-o', library, '-'], { input });
  return library;
}

test('a suspend costs nobody their time or their connection', async (t) => {
  const woken = join(temporaryFolder(), 'woken');
  // A sanitized binary refuses to have another library loaded first.
  const wrapper = ['env', `LD_PRELOAD=${suspendingLibrary(woken)}`];
  const server = await startServer(t, { program: optimisedBinary, wrapper });
  const game = await startGame(server, { clock: { initial_ms: 600_000, increment_ms: 0 } });
  await playOn(game, 4);
  const timeLeft = async () => {
    const { clock } = await game.south.request('watch', { table: game.table });
    return clock.south_ms + clock.north_ms;
  };

  const start = performance.now();
  writeFileSync(woken, '');
  const onWaking = await timeLeft();
  // The server checks its connections' deadlines once a second.
  await sleep(2000);
  const charged = onWaking - (await timeLeft());
  assert.ok(charged <= Math.max(0, performance.now() - start - graceMs), `${charged} ms were charged`);
  assert.equal((await playOn(game, 2)).length, 2);
});
