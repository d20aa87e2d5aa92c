// Makes raw HTTP requests. Any Host may be sent, and nothing is decompressed or cached.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { until, within } from './wait.js';

/** Makes one request on a connection of its own, and gives `{status, headers, body, text}`. */
export async function get(server, path, { method = 'GET', headers = {} } = {}) {
  const sent = request({ host: '127.0.0.1', port: server.port, path, method, headers, agent: false }).end();
  const [response] = await within(once(sent, 'response'), `an answer to ${method} ${path}`);
  const body = await within(buffer(response), `the body of ${path}`);
  return { status: response.statusCode, headers: response.headers, body, text: body.toString() };
}

/** Waits until `/readyz` answers with `status`. */
export const untilReadiness = (server, status) =>
  until(async () => (await get(server, '/readyz')).status === status, `/readyz to answer ${status}`);

/** Opens a bare TCP connection. `closed()` gives all that the server sent before it ended. */
export async function openTcp(server) {
  const socket = connect(server.port, '127.0.0.1');
  server.onDispose(() => socket.destroy());
  let text = '';
  socket.setEncoding('latin1').on('data', (more) => (text += more));
  // A reset is one of the ways in which the server may end it.
  socket.on('error', () => {});
  const ended = new Promise((done) => socket.on('close', () => done(text)));
  await within(once(socket, 'connect'), 'a TCP connection');
  return { socket, closed: () => within(ended, 'the server to close the connection') };
}

/** Finds a free port, for a program that cannot choose its own. */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}
