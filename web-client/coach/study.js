// Runs a study on the server: an analysis, a review or a puzzle. docs/reference/coach.md has the messages.
import { connection } from '../net/session.js';

/**
 * @import { Fields, Message, Refusal, ReviewedMove } from '../types.js'
 * @typedef {{value: number, exact: boolean}} Value
 * @typedef {ReviewedMove['best']} Advice
 * @typedef {{analyse: 'analysis', review: 'review', puzzle: 'puzzle'}} ResultTypes The message that each study sends.
 * @typedef {{table: string, ply?: number} | {game: string, position?: string | null, moves?: string}} Subject
 */

/** A message may have 4,096 bytes. The rest is for its type and id. */
const SUBJECT_BYTES = 4050;
const BUSY_RETRY_MS = 2000;
const BUSY_RETRIES = 5;
const LIVE_GAME_RETRY_MS = 5000;

/** @param {object} subject */
export const fitsMessage = (subject) => JSON.stringify(subject).length <= SUBJECT_BYTES;

/**
 * Calls `hear` with each message of the study, until one is `done` or is an `error`. It waits out a lost connection and
 * a short queue, and after the error `live_game` it goes on asking, since that game will end.
 * The server keeps one study of each kind for a page, so a new one silences the last.
 * @template {keyof ResultTypes} Kind
 * @param {Kind} kind
 * @param {Fields<Kind>} fields
 * @param {(message: Message<ResultTypes[Kind]> | Refusal) => void} hear
 * @param {AbortSignal} until
 */
export function runStudy(kind, fields, hear, until) {
  if (until.aborted) return;
  const running = new AbortController();
  /** @type {number | null} */
  let study = null;
  let asking = false;
  let retries = 0;

  /** @param {Message} message */
  function pass(message) {
    if (running.signal.aborted) return;
    if (message.type === 'error' || ('done' in message && message.done)) {
      running.abort();
      until.removeEventListener('abort', stop);
    }
    hear(/** @type {Parameters<typeof hear>[0]} */ (message));
  }

  function stop() {
    running.abort();
    if (study !== null && connection.online) connection.request('stop_study', { study });
  }

  async function begin() {
    if (asking || study !== null || running.signal.aborted || !connection.online) return;
    asking = true;
    const answer = /** @type {Message<'study' | 'error'>} */ (await connection.request(kind, fields));
    asking = false;
    if (answer.type !== 'error') {
      study = answer.study;
      if (until.aborted) stop();
    } else if (answer.code === 'rate_limited' && retries++ < BUSY_RETRIES) {
      setTimeout(begin, BUSY_RETRY_MS);
    } else if (answer.reason === 'live_game') {
      if (!running.signal.aborted) hear(answer);
      setTimeout(begin, LIVE_GAME_RETRY_MS);
    } else if (answer.code !== 'offline') {
      pass(answer);
    }
  }

  until.addEventListener('abort', stop);
  if (!fitsMessage(fields)) return void queueMicrotask(() => pass({ type: 'error', code: 'too_long' }));
  connection.received.listen(
    (message) => 'study' in message && message.study === study && pass(message),
    running.signal,
  );
  connection.opened.listen(() => (study = null), running.signal);
  connection.resumed.listen(begin, running.signal);
  begin();
}
