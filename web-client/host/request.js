// Sends a host's request, but refuses one that is too large for the server, such as a long list of prompts.
import { request as send } from '../net/session.js';

/** The server drops a connection that sends more than 32 KiB at once. This leaves room for `type`, `id` and `once`. */
const MOST_BYTES = 32_600;

/** @type {typeof send} */
export const request = async (type, fields) =>
  new Blob([JSON.stringify(fields)]).size > MOST_BYTES ? { type: 'error', code: 'too_long' } : send(type, fields);
