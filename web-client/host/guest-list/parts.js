// Divides names among requests that the server will accept.
import { fold } from './names.js';

/** A message may have 4,096 bytes. The rest is for the request around the names. */
const PART_BYTES = 3800;
/** The server shortens a name to this many characters, so names that differ only after it are equal there. */
const KEPT_LENGTH = 48;

/**
 * Gives the places in `names` that go in each part. Equal names stay together, since the server counts them by request.
 * @param {string[]} names
 */
export function partsOf(names) {
  /** @type {Map<string, number[]>} */
  const equals = new Map();
  names.forEach((name, place) => {
    const key = fold(name).slice(0, KEPT_LENGTH - 1);
    equals.get(key)?.push(place) ?? equals.set(key, [place]);
  });

  const encoder = new TextEncoder();
  /** @type {number[][]} */
  const parts = [];
  let room = 0;
  for (const places of equals.values()) {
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
