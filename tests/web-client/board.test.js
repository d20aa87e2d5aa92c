// Tests the parts of the board that need no browser: following stones, laying out pits, and playing moves back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layOutFourRows } from '../../web-client/board/four-row-layout.js';
import { layOut, scatter } from '../../web-client/board/layout.js';
import { inRanks, layOutPaired } from '../../web-client/board/paired-layout.js';
import { Playback } from '../../web-client/board/playback.js';
import { framesOf, holesAfter } from '../../web-client/board/stones.js';
import { fakeTime } from './support/fakes.js';

const start = { pits: [2, 0, 0, 3], stores: [0, 1] };
const capture = {
  steps: [
    { kind: 'lift', from: 0, count: 2 },
    { kind: 'drop', into: [1, 2] },
    { kind: 'capture', from: 2, to: 4, count: 1 },
    { kind: 'capture', from: 3, to: 4, count: 3 },
  ],
};
const circle = {
  steps: [
    { kind: 'lift', from: 0, count: 1 },
    { kind: 'drop', into: [0] },
  ],
};

test('each stone is followed through a move, and none is ever missing', () => {
  const frames = framesOf(holesAfter({ start, history: [] }, 0), capture.steps);
  assert.deepEqual(
    frames.map(({ kind, at }) => `${kind} ${at}`),
    ['lift 0', 'drop 1', 'drop 2', 'capture 2,3', 'gather 4'],
  );
  for (const { holes, hand } of frames) assert.deepEqual([...holes.flat(), ...hand].sort(), [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(holesAfter({ start, history: [capture] }, 1), [[], [1], [], [], [0, 2, 3, 4], [5]]);
});

test('a stone from the reserve, and those captured into the hand, are the same stones when they land', () => {
  const steps = [
    { kind: 'place', from: 5, to: 0, count: 1 },
    { kind: 'capture', from: 3, count: 3 },
    { kind: 'drop', into: [1, 0, 1] },
  ];
  const frames = framesOf(holesAfter({ start, history: [] }, 0), steps);
  assert.deepEqual(
    frames.map(({ kind }) => kind),
    ['place', 'seize', 'drop', 'drop', 'drop'],
  );
  assert.deepEqual(frames.at(-1).holes, [[0, 1, 5, 3], [4, 2], [], [], [], []]);
});

function fitted(geometry, width, height, near) {
  if (geometry.rows === 2 && geometry.columns === 6) return layOut(geometry, width, height, near);
  const options = { upright: height > width, near, named: true };
  return (geometry.rows === 2 ? layOutPaired : layOutFourRows)(geometry, width, height, options);
}

for (const [rows, columns, stores] of [
  [2, 6, 'score'],
  [2, 9, 'score'],
  [2, 5, 'score'],
  [4, 8, 'none'],
  [4, 8, 'reserves'],
  [4, 13, 'captures'],
]) {
  test(`${rows} rows of ${columns} with ${stores} fit any space, with no hole over another`, () => {
    const pits = Array.from({ length: rows * columns }, (_, pit) => ({
      name: 'A1',
      row: Math.floor(pit / columns),
      column: pit % columns,
    }));
    for (const [width, height] of [
      [304, 396],
      [552, 240],
      [1000, 450],
      [400, 400],
    ]) {
      for (const near of ['south', 'north']) {
        const board = fitted({ rows, columns, pits, stores }, width, height, near);
        assert.ok(board.width <= width + 0.01 && board.height <= height + 0.01);
        const cells = board.places.map(({ cell }) => cell).filter(({ width }) => width > 0);
        for (const a of cells) {
          assert.ok(
            Math.abs(2 * a.x - board.width) + a.width <= board.width &&
              Math.abs(2 * a.y - board.height) + a.height <= board.height,
          );
          const overlaps = (b) =>
            2 * Math.abs(a.x - b.x) < a.width + b.width - 0.01 && 2 * Math.abs(a.y - b.y) < a.height + b.height - 0.01;
          assert.deepEqual(cells.filter(overlaps), [a]);
        }
      }
    }
  });
}

test('stones stay inside their pit, and the first few lie apart', () => {
  for (let hole = 0; hole < 14; hole++) {
    const spot = scatter({ width: 60, height: 60 }, 16, hole);
    const spots = Array.from({ length: 48 }, (_, index) => spot(index));
    assert.ok(spots.every(({ x, y }) => Math.hypot(x, y) + 8 <= 30));
    const few = spots.slice(0, 4);
    assert.ok(few.every((a) => few.every((b) => a === b || Math.hypot(a.x - b.x, a.y - b.y) > 15)));
  }
});

test('a heap of any size lies in pairs inside its groove, with an odd stone clear of the rest', () => {
  const place = { bed: { width: 80, height: 36 }, side: 'left' };
  const spot = inRanks(place, 13, false);
  for (let count = 1; count <= 162; count++) {
    const spots = Array.from({ length: count }, (_, index) => spot(index, count));
    assert.ok(spots.every(({ x, y }) => Math.abs(x) + 6.5 <= 40 && Math.abs(y) + 6.5 <= 18));
    const alone = spots.filter((a) => !spots.some((b) => a !== b && a.x === b.x));
    assert.deepEqual(alone, count % 2 ? spots.slice(-1) : []);
    assert.ok(alone.every((a) => spots.every((b) => a === b || a.x - b.x > 12.9)));
  }
});

function playback(pace = 1) {
  const time = fakeTime();
  const durations = [];
  const player = new Playback({ time, pace: () => pace, show: (_, ms) => durations.push(ms), finished() {} });
  const follow = (moves, takebacks = 0) => player.follow({ start, history: Array(moves).fill(circle), takebacks });
  follow(0);
  return { player, time, durations, follow };
}

test('a backlog plays faster, and in full', () => {
  const { player, time, durations, follow } = playback();
  follow(3);
  time.pass(10_000);
  assert.deepEqual([player.ply, player.playing, durations.length], [3, null, 6]);
  assert.ok(durations[0] < durations[2] && durations[2] < durations[4]);
});

test('a long backlog, a takeback and instant moves go straight to the position', () => {
  for (const [pace, moves, takebacks] of [
    [1, 20, 0],
    [1, 1, 1],
    [0, 1, 0],
  ]) {
    const { player, durations, follow } = playback(pace);
    follow(moves, takebacks);
    assert.deepEqual([player.ply, durations], [moves, []]);
  }
});

const laps = (count) => ({ steps: Array(count).fill(circle.steps).flat() });

test('a relay of a thousand laps starts at the usual pace, and is over in four seconds', () => {
  const { player, time, durations } = playback();
  player.follow({ start, history: [laps(1000)], takebacks: 0 });
  time.pass(4001);
  assert.deepEqual([player.ply, durations[0]], [1, 200]);
  assert.ok(durations.length > 20 && durations.length <= 100, `${durations.length} frames`);
});

test('what was shown before a choice is not played again with the move', () => {
  const { player, time, durations } = playback();
  player.lead(laps(2));
  time.pass(10_000);
  assert.deepEqual([player.ply, player.playing, durations.length], [0, null, 4]);
  player.follow({ start, history: [laps(3)], takebacks: 0 });
  time.pass(10_000);
  assert.deepEqual([player.ply, player.ahead, durations.length], [1, [], 6]);
});

test('the sweep after an agreed stop is played out', () => {
  const { player, time, durations } = playback();
  player.follow({ start, history: [], sweep: [{ kind: 'sweep', from: 0, to: 4, count: 2 }], takebacks: 0 });
  time.pass(10_000);
  assert.deepEqual(durations, [700, 550]);
});
