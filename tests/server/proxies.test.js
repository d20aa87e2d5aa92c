// How the server handles HTTP's less common forms, and the addresses that a proxy passes on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isAdmitted } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { get, openTcp } from '../support/http.js';
import { startServer } from '../support/server.js';

async function rawAnswer(server, lines) {
  const { socket, closed } = await openTcp(server);
  socket.write([...lines, 'Connection: close', '', ''].join('\r\n'));
  return closed();
}

test('HTTP is spoken as its standard says', async (t) => {
  const server = await startServer(t);
  for (const path of ['/', '/healthz', '/nowhere', '/ws']) {
    const { date } = (await get(server, path)).headers;
    assert.equal(new Date(date).toUTCString(), date);
  }
  assert.equal((await get(server, '/', { headers: { 'if-none-match': '*' } })).status, 304);
  assert.equal((await get(server, '/nowhere', { headers: { 'if-none-match': '*' } })).status, 404);
  assert.match((await get(server, '/ws')).headers.connection, /\bupgrade\b/i);
  assert.match(await rawAnswer(server, ['GET / HTTP/1.1', 'Host: localhost', 'Host: localhost']), /^HTTP\/1\.1 400 /);
  for (const [target, status] of [
    ['http://localhost/games', 200],
    ['HTTP://localhost:8080?x', 200],
    ['http://elsewhere.example/games', 403],
  ]) {
    assert.match(
      await rawAnswer(server, [`GET ${target} HTTP/1.1`, 'Host: localhost']),
      new RegExp(`^HTTP/1.1 ${status} `),
    );
  }
});

test('behind a proxy, the cap for one address is each visitor’s own', async (t) => {
  const server = await startServer(t, { flags: ['--max-per-address', '1', '--public-url', 'https://example.org/'] });
  const admitted = [];
  for (const visitor of [
    '192.0.2.1',
    '192.0.2.2',
    '192.0.2.3, 192.0.2.1',
    '192.0.2.2, 10.0.0.7',
    '2001:db8::1',
    '2001:db8:0:7::2',
    '2001:db8:1::1',
    null,
    null,
  ]) {
    admitted.push(await isAdmitted(server, { headers: visitor ? { 'x-forwarded-for': visitor } : {} }));
  }
  assert.deepEqual(admitted, [true, true, false, false, true, false, true, true, true]);
});

test('settings at their longest fit one message, in any script', async (t) => {
  const server = await startServer(t);
  for (const letter of ['ж', '棋', '🐺', 'कि']) {
    const prompts = Array.from({ length: 20 }, () => letter.repeat(140));
    const boards = Array.from({ length: 750 }, (_, index) => index + 1);
    const settings = { title: letter.repeat(80), welcome: letter.repeat(280), prompts, boards };
    const evening = await Evening.create(server, settings);
    assert.deepEqual((await evening.host('configure', settings)).desk.settings.prompts, prompts);
  }
});
