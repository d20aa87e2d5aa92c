// Clients that dawdle or stall are dropped: never before their time, and without harm to anyone else.
// The waits are real, so the tests run side by side. This file's name sorts early, so that the other files run
// meanwhile.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { arrive, connect } from '../support/client.js';
import { playOn, startGame } from '../support/game.js';
import { openTcp } from '../support/http.js';
import { limit } from '../support/limits.js';
import { startServer } from '../support/server.js';
import { until, within } from '../support/wait.js';

/** Gives a function that fails if it is called before the named wait has passed. */
function notBefore(name) {
  const started = performance.now();
  return () => {
    const elapsed = performance.now() - started;
    assert.ok(elapsed >= limit(name), `It took ${elapsed} ms, and ${name} is ${limit(name)} ms`);
  };
}

function keepDoing(t, action) {
  const timer = setInterval(action, 500);
  t.after(() => clearInterval(timer));
}

/** A finished game, whose snapshot is large, and a watcher of it who then stops reading. */
async function stalledWatcher(t) {
  const server = await startServer(t, { flags: ['--rate-limit', '0'] });
  const game = await startGame(server);
  await playOn(game);
  const stalled = await arrive(server);
  const snapshotBytes = JSON.stringify(await stalled.request('watch', { table: game.table })).length;
  stalled.socket.pause();
  const fallBehindBy = (bytes) => {
    const count = Math.floor(bytes / snapshotBytes);
    return Promise.all(Array.from({ length: count }, () => stalled.ask('watch', { table: game.table })));
  };
  return { server, game, stalled, fallBehindBy };
}

function untilUnwatched({ south, table }) {
  const unwatched = async () => (await south.request('watch', { table })).presence.watching === 0;
  return until(unwatched, 'the reader to be dropped');
}

describe('slow clients', { concurrency: true }, () => {
  test('a connection that says nothing', async (t) => {
    const server = await startServer(t);
    const assertWaited = notBefore('http_wait');
    await (await openTcp(server)).closed();
    assertWaited();
  });

  test('a header that trickles in for ever', async (t) => {
    const server = await startServer(t);
    const assertWaited = notBefore('http_wait');
    const { socket, closed } = await openTcp(server);
    socket.write('GET /ws HTTP/1.1\r\nHost: localhost\r\nCookie: ');
    keepDoing(t, () => socket.write('x'));
    await closed();
    assertWaited();
  });

  test('a connection left idle after its request', async (t) => {
    const { socket, closed } = await openTcp(await startServer(t));
    const assertWaited = notBefore('http_wait');
    socket.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n');
    assert.match(await closed(), /^HTTP\/1\.1 200 /);
    assertWaited();
  });

  test('a socket that talks but never says hello', async (t) => {
    const server = await startServer(t);
    const polite = await arrive(server);
    const assertWaited = notBefore('hello_wait');
    const rude = await connect(server);
    keepDoing(t, () => rude.send({ type: 'ping' }));
    assert.equal(await rude.closed(), 1008);
    assertWaited();
    assert.equal((await polite.request('ping')).type, 'pong');
  });

  test('a quiet socket is pinged, and dropped only if it does not answer', async (t) => {
    const server = await startServer(t);
    const alive = await arrive(server);
    const [assertPingWaited, assertDropWaited] = [notBefore('ping_after'), notBefore('drop_after_silence')];
    const dead = await connect(server, { autoPong: false });
    await dead.hello();

    await within(once(dead.socket, 'ping'), 'a ping');
    assertPingWaited();
    assert.equal(await dead.closed(), 1006);
    assertDropWaited();
    assert.equal((await alive.request('ping')).type, 'pong');
  });

  test('a reader who falls behind by no more than the limit gets everything', async (t) => {
    const { game, stalled, fallBehindBy } = await stalledWatcher(t);
    const answers = fallBehindBy(0.99 * limit('unsent_bytes'));
    // Requests take effect in order, so once this is heard every answer is waiting to be sent.
    stalled.send({ type: 'react', table: game.table, reaction: 'oops' });
    await game.south.next('talk');
    stalled.socket.resume();
    assert.ok((await answers).every(({ type }) => type === 'table'));
  });

  test('a reader who falls further behind is dropped at once, while another game goes on', async (t) => {
    const { server, game, stalled, fallBehindBy } = await stalledWatcher(t);
    const other = await startGame(server);
    // The kernel's buffers take some of it.
    const answers = assert.rejects(fallBehindBy(3 * limit('unsent_bytes')), /closed with code 1006/);
    stalled.send({ type: 'react', table: game.table, reaction: 'oops' });
    assert.equal((await playOn(other)).at(-1).status, 'over');

    await untilUnwatched(game);
    assert.ok(!game.south.received.some(({ type }) => type === 'talk'), 'It was still being served');
    stalled.socket.resume();
    await answers;
  });

  test('a reader who stays behind is dropped, though it keeps sending', async (t) => {
    const { game, stalled, fallBehindBy } = await stalledWatcher(t);
    const assertWaited = notBefore('stalled_write');
    const answers = assert.rejects(fallBehindBy(0.9 * limit('unsent_bytes')), /closed with code 1006/);
    keepDoing(t, () => stalled.socket.pong());

    await untilUnwatched(game);
    assertWaited();
    stalled.socket.resume();
    await answers;
  });

  test('readers who are each within the limit are dropped only when together they are too far behind', async (t) => {
    const behind = 0.9 * limit('unsent_bytes');
    const watchingAfterStall = async (readers) => {
      const server = await startServer(t, { flags: ['--rate-limit', '0'] });
      const game = await startGame(server);
      const { south, table } = game;
      await playOn(game);
      const snapshotBytes = JSON.stringify(await south.request('watch', { table })).length;
      const stall = async () => {
        const reader = await arrive(server);
        await reader.request('watch', { table });
        reader.socket.pause();
      };
      await Promise.all(Array.from({ length: readers }, stall));
      // Each new name sends everyone a snapshot.
      for (let sent = 0; sent < behind / snapshotBytes; sent++) await south.request('rename', { name: `Ama ${sent}` });
      return (await south.request('watch', { table })).presence.watching;
    };

    const fitting = Math.floor(limit('unsent_bytes_in_all') / behind);
    const started = performance.now();
    const kept = await watchingAfterStall(fitting);
    // On a very slow machine they are rightly dropped for staying behind.
    if (performance.now() - started < limit('stalled_write')) assert.equal(kept, fitting);
    // The kernel's buffers take some of it, so more than `fitting` may stay.
    assert.ok((await watchingAfterStall(3 * fitting)) < 2 * fitting);
  });

  test('a server that was frozen, as on a sleeping laptop, blames nobody for the silence', async (t) => {
    const server = await startServer(t);
    const request = await openTcp(server);
    request.socket.write('GET /healthz HTTP/1.1\r\n');
    const game = await startGame(server);
    process.kill(server.pid, 'SIGSTOP');
    await sleep(limit('drop_after_silence') + limit('connection_check'));
    const pinged = once(game.south.socket, 'ping');
    process.kill(server.pid, 'SIGCONT');

    await Promise.race([pinged, game.south.closed()]);
    request.socket.write('Connection: close\r\n\r\n');
    assert.match(await request.closed(), /^HTTP\/1.1 200/);
    assert.equal((await playOn(game, 4)).length, 4);
  });
});
