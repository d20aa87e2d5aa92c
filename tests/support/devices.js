// Links devices and fetches cookies over the protocol, as a page does.
import assert from 'node:assert/strict';
import { arrive, connect } from './client.js';
import { get } from './http.js';

/** Has `owner` make a link and approve `joiner`, and gives the link's key. */
export async function approveLink(owner, joiner) {
  const { key } = await owner.request('make_device_link', { label: 'Phone' });
  const { code } = await joiner.request('use_key', { key, label: 'Laptop' });
  const { device } = await owner.next((message) => message.type === 'device_waiting' && message.code === code);
  await owner.request('approve_device', { device });
  return key;
}

/** Makes `joiner`, or a new device, one of `owner`'s, and gives it once it has said hello again. */
export async function linkDevice(server, owner, joiner) {
  joiner ??= await arrive(server);
  const key = await approveLink(owner, joiner);
  const { token } = await joiner.request('use_key', { key, label: 'Laptop', confirm: true });
  assert.equal((await joiner.hello({ token: token ?? joiner.token })).player, owner.player);
  return joiner;
}

/**
 * The Origin header of a page served over `scheme`. Behind a proxy, only this tells the server that the page uses
 * HTTPS.
 */
export const originOf = (server, scheme) => `${scheme}://127.0.0.1:${server.port}`;

/** Asks for a client's cookie, and gives the whole Set-Cookie header. */
export async function fetchCookie(server, { token }, scheme) {
  const headers = { origin: originOf(server, scheme), authorization: `Bearer ${token}` };
  const answer = await get(server, '/api/cookie', { method: 'POST', headers });
  assert.equal(answer.status, 204);
  return answer.headers['set-cookie'][0];
}

/** Connects as a page that has only its cookie. The server's greeting is left in `client.welcome`. */
export async function arriveByCookie(server, setCookie, scheme, hello) {
  const headers = { cookie: `theme=dark; ${setCookie.split(';')[0]}; other=1` };
  const client = await connect(server, { origin: scheme && originOf(server, scheme), headers });
  client.welcome = await client.hello(hello);
  return client;
}
