// Tests how LiveEvent follows an event across reconnections and changes of page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LINGER_MS, LiveEvent } from '../../web-client/event/live-event.js';
import { TRY_AGAIN_MS } from '../../web-client/net/live-table.js';
import { fakeConnection, settle } from './support/fakes.js';

const event = 'KQ7M2XR5';

function room() {
  const { connection, sockets, time } = fakeConnection();
  sockets[0].welcome();
  function follow(view) {
    const page = new AbortController();
    return { live: new LiveEvent(connection, event, view, time, page.signal), close: () => page.abort() };
  }
  /** Lets time pass on a connection that stays alive. */
  function pass(ms) {
    for (let left = ms; left > 0; left -= 500) {
      time.pass(Math.min(500, left));
      sockets.at(-1).receive({ type: 'pong' });
    }
  }
  const sent = () => sockets.at(-1).sent.flatMap(({ type }) => (type === 'hello' || type === 'ping' ? [] : type));
  return { connection, sockets, follow, pass, sent };
}

test('a desk opens again after a reconnection, with the secret that it has by then', () => {
  const { connection, sockets, follow } = room();
  const view = { secret: 'old' };
  const { live } = follow(view);
  sockets[0].answer('host', { type: 'event', event, desk: {} });
  view.secret = 'new';
  connection.connect();
  assert.equal(live.current, false);
  sockets[1].welcome();
  assert.equal(sockets[1].ofType('host')[0].secret, 'new');
  sockets[1].answer('host', { type: 'event', event, desk: {} });
  assert.equal(live.current, true);
});

test('a guest who moves between pages never leaves, and one who goes elsewhere does', () => {
  const { follow, pass, sent } = room();
  follow('guest').close();
  pass(LINGER_MS - 1);
  const atTable = follow('guest');
  pass(LINGER_MS);
  assert.deepEqual(sent(), ['open_event', 'open_event']);
  atTable.close();
  pass(LINGER_MS);
  assert.deepEqual(sent(), ['open_event', 'open_event', 'leave_event']);
});

test('a wall that follows a guest’s page is not cut off by it, nor shown its view', () => {
  const { sockets, follow, pass, sent } = room();
  follow('guest').close();
  const { live } = follow('wall');
  sockets[0].answer('open_event', { type: 'event', event });
  assert.equal(live.event, null);
  pass(LINGER_MS);
  assert.deepEqual(sent(), ['open_event', 'leave_event', 'watch_event']);
});

test('a busy server is asked again, and an unknown code is not', async () => {
  const { sockets, follow, pass, sent } = room();
  const { live } = follow('wall');
  for (const code of ['unavailable', 'no_such_event']) {
    sockets[0].answer('watch_event', { type: 'error', code });
    await settle();
    assert.equal(live.problem.code, code);
    pass(TRY_AGAIN_MS);
    assert.deepEqual(sent(), ['watch_event', 'watch_event']);
  }
});

test('time runs down from the message’s arrival, and stands still in a pause', () => {
  const { sockets, follow, pass } = room();
  const { live } = follow('guest');
  sockets[0].receive({ type: 'event', event, phase: 'running' });
  pass(2000);
  assert.deepEqual([live.timeLeft(5000), live.timeLeft(1000), live.timeLeft(null)], [3000, 0, null]);
  sockets[0].receive({ type: 'event', event, phase: 'paused' });
  pass(2000);
  assert.equal(live.timeLeft(5000), 5000);
});
