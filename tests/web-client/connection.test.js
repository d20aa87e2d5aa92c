// Tests how the connection pings, reconnects and holds requests, with a fake clock and fake sockets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  ANSWER_ON_WAKING_MS,
  ANSWER_WITHIN_MS,
  HANDOVER_MS,
  HOLD_REQUEST_MS,
  LONGEST_PAUSE_MS,
  PING_AFTER_MS,
} from '../../web-client/net/connection.js';
import { fakeConnection } from './support/fakes.js';

const [BROKEN, STOPPING] = [{ code: 1006 }, { code: 1001 }];

test('a quiet connection is pinged, kept while it answers, and dropped when it does not', () => {
  const { connection, sockets, time } = fakeConnection();
  sockets[0].welcome();
  time.pass(PING_AFTER_MS + ANSWER_WITHIN_MS - 1);
  assert.equal(sockets[0].ofType('ping').length, 1);
  sockets[0].receive({ type: 'pong' });
  time.pass(PING_AFTER_MS + ANSWER_WITHIN_MS - 1);
  assert.equal(connection.online, true);
  time.pass(1);
  assert.equal(connection.online, false);
  time.pass(LONGEST_PAUSE_MS);
  sockets[1].welcome();
  assert.equal(sockets[1].sent[0].token, 'secret');
});

test('pauses between tries are random, and never long', () => {
  const pauses = (random) => {
    const { sockets, time } = fakeConnection({ random: () => random });
    return Array.from({ length: 12 }, (_, tries) => {
      const closedAt = time.now();
      sockets[tries].onclose(BROKEN);
      time.pass(LONGEST_PAUSE_MS);
      return sockets[tries + 1].openedAt - closedAt;
    });
  };
  const [shortest, longest] = [pauses(0), pauses(1)];
  assert.ok(shortest.every((pause, tries) => pause > 0 && pause * 2 < longest[tries]));
  assert.equal(Math.max(...longest), 2000);
});

test('a socket that never opens, or whose hello is refused, is replaced', () => {
  const { connection, sockets, time } = fakeConnection();
  time.pass(ANSWER_WITHIN_MS + LONGEST_PAUSE_MS);
  sockets[1].onopen();
  sockets[1].answer('hello', { type: 'error', code: 'unavailable' });
  assert.equal(connection.online, false);
  time.pass(LONGEST_PAUSE_MS);
  assert.equal(sockets.length, 3);
});

test('waking from a nap checks the socket, and from a sleep replaces it', () => {
  const { connection, sockets, time } = fakeConnection();
  sockets[0].welcome();
  connection.wake();
  assert.deepEqual([sockets.length, sockets[0].ofType('ping').length], [1, 1]);
  time.pass(ANSWER_ON_WAKING_MS);
  assert.equal(connection.online, false);

  time.pass(LONGEST_PAUSE_MS);
  sockets[1].welcome();
  time.sleep(40_000);
  connection.wake();
  assert.equal(sockets.length, 3);
});

test('a request waits briefly for the connection, and is never sent after it has been given up', async () => {
  const { connection, sockets, time } = fakeConnection();
  const late = connection.request('resign');
  time.pass(HOLD_REQUEST_MS + LONGEST_PAUSE_MS);
  assert.equal((await late).code, 'offline');

  const [answered, cutOff] = [connection.request('create'), connection.request('qr')];
  sockets[1].welcome();
  assert.deepEqual(
    sockets[1].sent.map(({ type }) => type),
    ['hello', 'create', 'qr'],
  );
  sockets[1].answer('create', { type: 'table' });
  sockets[1].onclose(BROKEN);
  assert.deepEqual([(await answered).type, (await cutOff).code], ['table', 'offline']);
});

test('a server that stops is missed only if no other takes over in time', () => {
  const { connection, sockets, time } = fakeConnection();
  let losses = 0;
  connection.lost.listen(() => losses++);
  sockets[0].welcome();
  sockets[0].onclose(STOPPING);
  time.pass(500);
  sockets[1].onclose(BROKEN);
  time.pass(1000);
  sockets[2].welcome();
  time.pass(HANDOVER_MS);
  assert.equal(losses, 0);

  sockets[2].onclose(STOPPING);
  time.pass(HANDOVER_MS);
  assert.equal(losses, 1);
  sockets[3].welcome();
  sockets[3].onclose(BROKEN);
  assert.equal(losses, 2);
});
