// Asks the server to read a record. Diagrams and openings are read as records too, since the client knows no rules.
import { connection } from '../net/session.js';
import { partsOf } from './split-text.js';

/**
 * @import { Fields, Message } from '../types.js'
 * @typedef {Message<'record'>} GameRecord
 * @typedef {GameRecord['games'][number]} ListedGame
 * @typedef {GameRecord['notes'][number]} RecordNote
 */

const RETRY_MS = 1000;
const RETRIES = 30;

/** @type {Promise<unknown>} The server collects one long text at a time for each connection, so long texts are queued. */
let earlier = Promise.resolve();

/** Any part but the last is answered with `ok`, which nobody reads. @param {Fields<'read_record'>} fields */
async function sendPart(fields) {
  for (let retry = 0; ; retry++) {
    const answer = await connection.request('read_record', fields);
    if (answer.type !== 'error' || answer.code !== 'rate_limited' || retry === RETRIES) return answer;
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}

/**
 * Gives a `record` or an `error`.
 * @param {string} text
 * @param {{game?: string | null, index?: number}} [choice]
 * @returns {Promise<Message<'record' | 'error'>>}
 */
export function readRecord(text, choice = {}) {
  const parts = partsOf(text);
  const last = parts.length - 1;
  if (!last) return sendPart({ text: parts[0], ...choice });
  const reading = earlier.then(async () => {
    for (let part = 0; part < last; part++) {
      const answer = await sendPart({ text: parts[part], part, more: true });
      if (answer.type === 'error') return answer;
    }
    return sendPart({ text: parts[last], part: last, ...choice });
  });
  earlier = reading;
  return reading;
}

/** @param {Message} answer */
export const recordIn = (answer) => (answer.type === 'record' ? answer : null);

/**
 * Reads one game of a text whose `games` are known. Only its own lines are sent, to stay within the rate limit.
 * @type {(text: string, games: ListedGame[], index: number) => Promise<Message<'record' | 'error'>>}
 */
export async function readListedGame(text, games, index) {
  const { game, lines } = games[index];
  const [first, last] = lines;
  const sharesLine = games[index - 1]?.lines[1] === first || games[index + 1]?.lines[0] === last;
  if (sharesLine) return readRecord(text, { game, index });
  // The empty lines keep the line numbers in its notes correct.
  const own = text.split(/\r\n?|\n/).slice(first - 1, last);
  const answer = await readRecord('\n'.repeat(first - 1) + own.join('\n'), { game });
  return answer.type === 'record' ? { ...answer, games, index } : answer;
}

/** @type {Map<string, Promise<GameRecord | null>>} */
const examples = new Map();

/**
 * Reads a few moves from a position, or from the opening. It retries while offline, and gives null if they are refused.
 * @param {string} game
 * @param {{position?: string, moves?: string}} [example]
 */
export function exampleOf(game, { position, moves = '' } = {}) {
  const text = position ? `${position} moves ${moves}` : `[Variant "${game}"]\n\n${moves}`;
  const key = `${game} ${text}`;
  /** @returns {Promise<GameRecord | null>} */
  async function read() {
    const answer = await readRecord(text, { game });
    if (answer.type === 'error' && answer.code === 'offline') return read();
    if (answer.type === 'error') examples.delete(key);
    return recordIn(answer);
  }
  const reading = examples.get(key) ?? read();
  examples.set(key, reading);
  return reading;
}

/** A game's `board` and `start`. @param {string} game */
export const openingOf = (game) => exampleOf(game);

/** @param {GameRecord} record */
export const lastMove = ({ history }) => history[history.length - 1];
