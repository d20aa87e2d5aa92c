// Tests how LiveTable follows a table, and resends a move.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LiveTable, TRY_AGAIN_MS } from '../../web-client/net/live-table.js';
import { fakeConnection, settle } from './support/fakes.js';

const TABLE = { type: 'table', table: 'T', seq: 2, ply: 0, takebacks: 0, history: [], status: 'playing', clock: null };
const SOWN = { type: 'sown', table: 'T', seq: 3, ply: 0, takebacks: 0, move: 'C', status: 'playing' };

function watching(fields) {
  const rig = fakeConnection();
  const visit = new AbortController();
  const live = new LiveTable(rig.connection, 'T', rig.time, visit.signal);
  const [socket] = rig.sockets;
  socket.welcome();
  socket.answer('watch', { ...TABLE, ...fields });
  return { ...rig, live, socket, visit };
}

test('the table is asked for once, without waiting for the welcome, and a move does wait', () => {
  const { live, connection, sockets } = watching();
  live.sow('C');
  connection.connect();
  const sent = () => sockets[1].sent.map(({ type }) => type);
  sockets[1].onopen();
  assert.deepEqual(sent(), ['hello', 'watch']);
  sockets[1].answer('hello', { type: 'welcome' });
  assert.deepEqual(sent(), ['hello', 'watch', 'sow']);
  connection.wake();
  assert.equal(sockets[1].ofType('watch').length, 2);
});

test('a move that arrives twice, however late, counts once', () => {
  const { live, socket } = watching();
  for (const sown of [SOWN, SOWN, { ...SOWN, seq: 5, ply: 1, move: 'A' }, SOWN]) socket.receive(sown);
  assert.deepEqual(
    live.table.history.map(({ move }) => move),
    ['C', 'A'],
  );
  assert.equal(socket.ofType('watch').length, 1);
});

test('a gap in the moves fetches the whole table, and another table’s moves are ignored', () => {
  const { live, socket } = watching();
  socket.receive({ ...SOWN, table: 'OTHER' });
  socket.receive({ ...SOWN, seq: 4, ply: 1 });
  assert.deepEqual([live.table.ply, socket.ofType('watch').length], [0, 2]);
});

test('a move that cannot be stored is sent again until it is', async () => {
  const { live, socket, time } = watching();
  live.sow('C');
  live.sow('D');
  socket.answer('sow', { type: 'error', code: 'unavailable' });
  await settle();
  assert.equal(live.problem.code, 'unavailable');
  time.pass(TRY_AGAIN_MS);
  assert.deepEqual(
    socket.ofType('sow').map(({ move }) => move),
    ['C', 'C'],
  );
  socket.answer('sow', SOWN);
  assert.deepEqual([live.pending, live.problem, live.table.ply], [null, null, 1]);
});

test('a takeback drops a waiting move, though its ply comes round again', () => {
  const { live, socket } = watching();
  live.sow('C');
  socket.receive({ ...TABLE, seq: 6, takebacks: 1 });
  assert.equal(live.pending, null);
});

test('clocks count from the message’s arrival, and thinking from the start of the turn', () => {
  const clock = { south_ms: 5000, north_ms: 7000, running: 'south' };
  const { live, socket, time } = watching({ clock });
  time.pass(1200);
  time.sleep(120_000);
  assert.deepEqual([live.timeLeft('south'), live.timeLeft('north')], [3800, 7000]);
  socket.receive({ ...TABLE, clock: { ...clock, south_ms: 3700 } });
  time.pass(300);
  assert.equal(live.timeLeft('south'), 3400);
  live.sow('C');
  assert.equal(socket.ofType('sow')[0].think_ms, 1500);
  time.pass(4000);
  assert.equal(live.timeLeft('south'), 0);
});

test('leaving ends the subscription and the listening', () => {
  const { live, socket, visit } = watching();
  visit.abort();
  socket.receive(SOWN);
  assert.deepEqual([socket.ofType('leave').length, live.table.ply], [1, 0]);
});
