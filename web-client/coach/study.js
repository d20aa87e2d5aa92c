// Runs a study on the server: an analysis, a review or a puzzle. docs/reference/coach.md describes the messages.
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
 * Calls `onMessage` with each message of the study, until one is `done` or is an `error`. It retries after a lost
 * connection or a busy server. After the error `live_game` it keeps asking, because that game will end. The server runs
 * one study of each kind for a connection, so a new one stops the last.
 * @template {keyof ResultTypes} Kind
 * @param {Kind} kind
 * @param {Fields<Kind>} fields
 * @param {(message: Message<ResultTypes[Kind]> | Refusal) => void} onMessage
 * @param {AbortSignal} until
 */
export function runStudy(kind, fields, onMessage, until) {
  if (until.aborted) return;
  const running = new AbortController();
  /** @type {number | null} */
  let study = null;
  let asking = false;
  let retries = 0;

  /** @param {Message} message */
  function deliver(message) {
    if (running.signal.aborted) return;
    if (message.type === 'error' || ('done' in message && message.done)) {
      running.abort();
      until.removeEventListener('abort', stop);
    }
    onMessage(/** @type {Parameters<typeof onMessage>[0]} */ (message));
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
      if (!running.signal.aborted) onMessage(answer);
      setTimeout(begin, LIVE_GAME_RETRY_MS);
    } else if (answer.code !== 'offline') {
      deliver(answer);
    }
  }

  until.addEventListener('abort', stop);
  if (!fitsMessage(fields)) return void queueMicrotask(() => deliver({ type: 'error', code: 'too_long' }));
  connection.received.listen(
    (message) => 'study' in message && message.study === study && deliver(message),
    running.signal,
  );
  connection.opened.listen(() => (study = null), running.signal);
  connection.resumed.listen(begin, running.signal);
  begin();
}
