// Divides a record's text among messages that the server will accept.

export const MOST_KILOBYTES = 256;
export const MOST_BYTES = MOST_KILOBYTES * 1024;
/** A message may have 4,096 bytes. The rest is for the request around the text. */
const PART_BYTES = 3900;

const encoder = new TextEncoder();

/** @param {string} text */
export const isTooLong = (text) => text.length > MOST_BYTES || encoder.encode(text).length > MOST_BYTES;

/**
 * At least one part, each of whole characters.
 * @param {string} text
 */
export function partsOf(text) {
  const parts = [''];
  let room = PART_BYTES;
  for (const given of text) {
    // Half of a surrogate pair is not text, and the server would refuse the message.
    const character = given.length === 1 && given >= '\ud800' && given <= '\udfff' ? '\ufffd' : given;
    const escaped = JSON.stringify(character).slice(1, -1);
    const size = character < '\x80' ? escaped.length : encoder.encode(escaped).length;
    if (size > room) {
      parts.push('');
      room = PART_BYTES;
    }
    parts[parts.length - 1] += character;
    room -= size;
  }
  return parts;
}
