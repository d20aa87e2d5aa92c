// Tests splitting a long record into parts that each fit in a message.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isTooLong, MOST_BYTES, partsOf } from '../../web-client/record/split-text.js';

test('every part fits a message, has whole characters, and together they are the text', () => {
  const request = { type: 'read_record', id: 2 ** 53 - 1, part: 999, more: true, game: 'bao-kujifunza', index: 9999 };
  for (const unit of ['C', '"', '\n', '\x01', 'é', '石', '🌰', 'a🌰']) {
    const text = unit.repeat(5000);
    const parts = partsOf(text);
    assert.equal(parts.join(''), text);
    for (const part of parts) {
      assert.ok(Buffer.byteLength(JSON.stringify({ ...request, text: part })) <= 4096);
      assert.equal(Buffer.from(part).toString(), part);
    }
  }
});

test('half a surrogate pair is replaced', () => {
  assert.deepEqual(partsOf('a\ud83cb\udf30'), ['a\ufffdb\ufffd']);
});

test('the limit counts bytes', () => {
  const fits = 'é'.repeat(MOST_BYTES / 2);
  assert.deepEqual([fits, `${fits}C`].map(isTooLong), [false, true]);
});
