// Divides a list of names into batches that each fit in one request.
import { groupsOf } from './repeats.js';

/** A message may have 4,096 bytes. The rest is for the request around the names. */
const BATCH_BYTES = 3800;

/**
 * Gives each batch as indexes into `names`. Equal names stay in one batch, because the server counts namesakes within a
 * request.
 * @param {string[]} names
 * @param {Map<string, string>} keys The server's keys for them, as far as it has given any.
 */
export function batchesOf(names, keys) {
  const equals = groupsOf([...names.keys()], (nameIndex) => keys.get(names[nameIndex]) ?? nameIndex);
  const encoder = new TextEncoder();
  /** @type {number[][]} */
  const batches = [];
  let bytesLeft = 0;
  for (const indexes of equals) {
    const sizes = indexes.map((nameIndex) => encoder.encode(JSON.stringify(names[nameIndex])).length + 1);
    if (sizes.reduce((sum, size) => sum + size) > bytesLeft) bytesLeft = 0;
    indexes.forEach((nameIndex, index) => {
      if (sizes[index] > bytesLeft) {
        batches.push([]);
        bytesLeft = BATCH_BYTES;
      }
      batches[batches.length - 1].push(nameIndex);
      bytesLeft -= sizes[index];
    });
  }
  return batches;
}
