// Tests which games the wall shows, and in which places.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lineUp } from '../../web-client/wall/line-up.js';

const playing = [1, 2, 3, 4, 5, 6, 7, 8];
const choose = (options) => lineUp({ shown: [], playing, places: 3, rotate: false, ...options });

test('the wall shows the first games, as far as there are games and places', () => {
  assert.deepEqual(choose({}), [1, 2, 3]);
  assert.deepEqual(choose({ playing: [4, 6] }), [4, 6]);
  assert.deepEqual(choose({ playing: [] }), []);
  assert.deepEqual(choose({ places: 0 }), []);
});

test('a game keeps its place when others begin or end', () => {
  assert.deepEqual(choose({ shown: [5, 7, 2] }), [5, 7, 2]);
  assert.deepEqual(choose({ shown: [5, 9, 2] }), [5, 3, 2]);
  assert.deepEqual(choose({ shown: [5, 9, 2], playing: [2, 5] }), [5, 2]);
});

test('the host’s choice is the large one while it lasts, and is not shown twice', () => {
  assert.deepEqual(choose({ shown: [1, 2, 3], featured: 2 }), [2, 4, 3]);
  assert.deepEqual(choose({ shown: [9, 2, 3], featured: 9 }), [2, 4, 3]);
});

test('every game gets its turn in the small places, and the large one stays', () => {
  let shown = choose({});
  const seen = new Set(shown);
  for (let turn = 0; turn < 3; turn++) {
    shown = choose({ shown, rotate: true });
    assert.equal(shown[0], 1);
    for (const meeting of shown) seen.add(meeting);
  }
  assert.deepEqual([...seen].sort(), playing);
  assert.deepEqual(choose({ shown: [2, 3, 1], playing: [1, 2, 3], rotate: true }), [2, 3, 1]);
});
