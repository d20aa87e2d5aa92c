// Divides names among requests that the server will accept.
import { groupsOf } from './repeats.js';

/** A message may have 4,096 bytes. The rest is for the request around the names. */
const PART_BYTES = 3800;

/**
 * Gives the places in `names` that go in each part. Equal names stay together, since the server counts them by request.
 * @param {string[]} names
 * @param {Map<string, string>} keys The server's keys for them, as far as it has given any.
 */
export function partsOf(names, keys) {
  const equals = groupsOf([...names.keys()], (place) => keys.get(names[place]) ?? place);
  const encoder = new TextEncoder();
  /** @type {number[][]} */
  const parts = [];
  let room = 0;
  for (const places of equals) {
    const sizes = places.map((place) => encoder.encode(JSON.stringify(names[place])).length + 1);
    if (sizes.reduce((sum, size) => sum + size) > room) room = 0;
    places.forEach((place, index) => {
      if (sizes[index] > room) {
        parts.push([]);
        room = PART_BYTES;
      }
      parts[parts.length - 1].push(place);
      room -= sizes[index];
    });
  }
  return parts;
}
