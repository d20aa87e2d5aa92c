// A host's requests, which can outgrow a message.
import { connection } from '../net/session.js';

/** The server drops a connection that sends more than 4,096 bytes at once. This leaves room for `type` and `id`. */
const MOST_BYTES = 4040;

/** @type {(type: string, fields: object) => Promise<import('../types.js').Message>} */
export const request = async (type, fields) =>
  new Blob([JSON.stringify(fields)]).size > MOST_BYTES
    ? { type: 'error', code: 'too_long' }
    : connection.request(type, fields);
