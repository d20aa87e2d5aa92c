// Sends the names from a guest list to the server, in batches. Nothing else in the list is sent.
import { batchesOf } from './batches.js';

/** @import { Message } from '../../types.js' */

/** This pace uses half of the 50 messages a second that a connection may send, and leaves the rest for the desk. */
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
 * @param {(batch: string[]) => Promise<Message<'guest_list' | 'error'>>} expect Makes one request.
 */
export async function sendNames(names, keys, expect) {
  /** @type {{name: string, added: boolean}[]} */
  const kept = [];
  for (const [index, indexes] of batchesOf(names, keys).entries()) {
    if (index) await pause(PAUSE_MS);
    const batch = indexes.map((nameIndex) => names[nameIndex]);
    let answer = await expect(batch);
    for (let retry = 0; answer.type === 'error' && answer.code === 'rate_limited' && retry < RETRIES; retry++) {
      await pause(RETRY_MS);
      answer = await expect(batch);
    }
    if (answer.type === 'error') return { kept, refusal: answer };
    indexes.forEach((nameIndex, at) => (kept[nameIndex] = answer.names[at]));
    batch.forEach((name, at) => keys.set(name, answer.names[at].key));
  }
  return { kept, refusal: null };
}
