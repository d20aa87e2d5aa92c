// Sends a host's request, but refuses one that is too large for the server, such as a long list of prompts.
import { request as send } from '../net/session.js';

/** The server drops a connection that sends more than 32 KiB at once. This leaves room for `type`, `id` and `once`. */
const MOST_BYTES = 32_600;
/** It allows a desk 132 KiB for a picture. */
const MOST_PICTURE_BYTES = 135_000;

/** @type {typeof send} */
export async function request(type, fields) {
  const most = fields && 'png' in fields ? MOST_PICTURE_BYTES : MOST_BYTES;
  return new Blob([JSON.stringify(fields)]).size > most ? { type: 'error', code: 'too_long' } : send(type, fields);
}
