// Sends the names from a guest list, and nothing else of it.
import { partsOf } from './batches.js';

/** @import { Message } from '../../types.js' */

/** Half of the 50 messages a second that a connection may send, which leaves the rest for the desk. */
const PAUSE_MS = 40;
const RETRY_MS = 1000;
const RETRIES = 5;

/** @param {number} ms */
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/**
 * Gives each name as the server keeps it, in the order given. After a `refusal` some are missing; sending the whole
 * list again is safe.
 * @param {string[]} names
 * @param {Map<string, string>} keys The server's key for each name. Those in its answers are added.
 * @param {(part: string[]) => Promise<Message>} expect Makes one request.
 */
export async function sendNames(names, keys, expect) {
  /** @type {{name: string, added: boolean}[]} */
  const kept = [];
  for (const [index, places] of partsOf(names, keys).entries()) {
    if (index) await pause(PAUSE_MS);
    const part = places.map((place) => names[place]);
    let answer = await expect(part);
    for (let retry = 0; answer.code === 'rate_limited' && retry < RETRIES; retry++) {
      await pause(RETRY_MS);
      answer = await expect(part);
    }
    if (answer.type === 'error') return { kept, refusal: answer };
    places.forEach((place, at) => (kept[place] = answer.names[at]));
    part.forEach((name, at) => keys.set(name, answer.names[at].key));
  }
  return { kept, refusal: null };
}
