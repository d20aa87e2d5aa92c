// Tests reading a clock that a host has typed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseClock } from '../../web-client/host/settings/typed-clock.js';

test('a decimal may have a point or a comma, and the increment may be empty', () => {
  for (const minutes of ['2.5', '2,5', ' 2.50 '])
    assert.deepEqual(parseClock(minutes, ''), { initial_ms: 150_000, increment_ms: 0 });
  assert.deepEqual(parseClock('.5', '1,5'), { initial_ms: 30_000, increment_ms: 1500 });
});

test('anything but a plain number is refused, and the refusal names the box', () => {
  for (const minutes of ['', 'ten', '-5', '1e3', '1,000', '2:30', '5+3', '1.2.3', ','])
    assert.equal(parseClock(minutes, '0'), 'minutes', minutes);
  assert.equal(parseClock('5', '3 s'), 'seconds');
});

test('a clock runs from a second to 30 days', () => {
  assert.deepEqual([parseClock('0.01', '5'), parseClock('0.02', '').initial_ms], ['short', 1200]);
  assert.deepEqual([parseClock('43200', '').initial_ms, parseClock('43200.01', '')], [2_592_000_000, 'long']);
  assert.equal(parseClock('5', '2592001'), 'long');
});
