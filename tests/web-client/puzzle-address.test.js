// Tests building and reading the addresses of puzzles.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { puzzlePath, requestedPuzzle } from '../../web-client/puzzles/address.js';

test('today’s puzzle changes at the device’s own midnight', () => {
  const dayIn = (zone, moment) => {
    process.env.TZ = zone;
    return requestedPuzzle('', new Date(moment)).day;
  };
  assert.equal(dayIn('Pacific/Auckland', '1970-01-11T11:59:00Z'), 10);
  assert.equal(dayIn('Pacific/Auckland', '1970-01-11T12:00:00Z'), 11);
  assert.equal(dayIn('America/Lima', '1970-01-11T04:59:00Z'), 9);
});

test('an address names its puzzle, and one that is cut short or out of range names none', () => {
  const { search } = new URL(puzzlePath({ game: 'oware', grade: 3, number: 999_999 }), 'http://cafe.test');
  assert.deepEqual(requestedPuzzle(`${search}&from=a-friend`, new Date()), { grade: 3, number: 999_999 });
  const broken = ['grade=2', 'grade=2&number=', 'grade=4&number=1', 'grade=1&number=1000000', 'grade=1&number=-1'];
  for (const query of broken) assert.equal(requestedPuzzle(query, new Date()), null, query);
});
