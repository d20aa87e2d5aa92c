// Pages, the table API, the probes, and who may ask for them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { connect } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { playOn, startGame } from '../support/game.js';
import { get, openTcp } from '../support/http.js';
import { startServer } from '../support/server.js';

/** The paths of the scripts and styles that a browser would fetch for the page at `path`. */
function assetsOf(html, path) {
  const base = new URL(/<base href="([^"]*)"/.exec(html)?.[1] ?? '', new URL(path, 'http://localhost'));
  const links = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)];
  assert.ok(links.length >= 2, `The page names no script or no style:\n${html}`);
  return links.map(([, link]) => new URL(link, base).pathname);
}

test('the pages of home, a table, an event and a club load, with all that they name', async (t) => {
  const server = await startServer(t);
  const { table } = await startGame(server);
  const { event, club } = await (await Evening.create(server)).runAgain();
  const { watch } = await club.desk.request('open_event', { event });
  const clubPages = ['', '/host', '/print'].map((rest) => `/c/${club.event}${rest}`);
  const tablePages = [table, table.toLowerCase(), `${table}/watch`].map((rest) => `/t/${rest}`);
  const eventPages = [event, event.toLowerCase(), `${event}/wall`, `${event}/host`, `${event}/print`].map(
    (rest) => `/e/${rest}`,
  );
  for (const path of ['/', '/?from=chat', '/host', ...tablePages, ...eventPages, `/e/${watch}/tablet`, ...clubPages]) {
    const page = await get(server, path);
    assert.deepEqual([page.status, page.headers['content-type']], [200, 'text/html; charset=utf-8'], path);
    for (const asset of assetsOf(page.text, path)) {
      const { status, headers } = await get(server, asset);
      assert.equal(status, 200, asset);
      assert.match(headers['content-type'], asset.endsWith('.js') ? /^text\/javascript/ : /^text\/css/);
    }
  }
});

test('a script is served whole, and compressed for whoever accepts that', async (t) => {
  const server = await startServer(t);
  const path = assetsOf((await get(server, '/')).text, '/').find((asset) => asset.endsWith('/main.js'));
  const plain = await get(server, path);
  const packed = await get(server, path, { headers: { 'accept-encoding': 'br, gzip, deflate' } });
  const declined = await get(server, path, { headers: { 'accept-encoding': 'gzip;q=0' } });

  assert.deepEqual(plain.body, readFileSync(new URL('../../web-client/main.js', import.meta.url)));
  assert.deepEqual(
    [plain, packed, declined].map(({ headers }) => headers['content-encoding']),
    [undefined, 'gzip', undefined],
  );
  assert.deepEqual(gunzipSync(packed.body), plain.body);
  assert.ok(packed.body.length < plain.body.length);
  assert.match(packed.headers.vary, /accept-encoding/i);
});

test('an ETag spares a second download, also after a restart', async (t) => {
  const server = await startServer(t);
  const paths = ['/', ...assetsOf((await get(server, '/')).text, '/')];
  const etags = await Promise.all(paths.map(async (path) => (await get(server, path)).headers.etag));
  await server.restart();
  for (const [index, path] of paths.entries()) {
    const ask = (etag) => get(server, path, { headers: { 'if-none-match': etag } });
    const kept = await ask(etags[index]);
    assert.deepEqual([kept.status, kept.text, kept.headers.etag], [304, '', etags[index]], path);
    assert.equal((await ask(`"other", ${etags[index]}`)).status, 304, path);
    assert.equal((await ask('"other"')).status, 200, path);
  }
});

test('pages carry a strict Content-Security-Policy', async (t) => {
  const { headers } = await get(await startServer(t), '/');
  const policy = headers['content-security-policy'];
  assert.match(policy, /default-src '(none|self)'/);
  assert.match(policy, /frame-ancestors '(none|self)'/);
  assert.doesNotMatch(policy, /unsafe-|\*/);
  assert.equal(headers['x-content-type-options'], 'nosniff');
});

test('HEAD gives the headers of GET, and other methods are refused', async (t) => {
  const server = await startServer(t);
  const { socket, closed } = await openTcp(server);
  socket.write('HEAD / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
  const [head, body] = (await closed()).split('\r\n\r\n');
  const page = await get(server, '/', { headers: { host: 'localhost' } });
  assert.match(head, new RegExp(`^HTTP/1.1 200 .*^content-length: ${page.body.length}\\b`, 'ims'));
  assert.equal(body, '');

  for (const method of ['POST', 'PUT', 'DELETE']) {
    const { status, headers } = await get(server, '/', { method });
    assert.deepEqual([status, headers.allow], [405, 'GET, HEAD'], method);
  }
});

test('one connection serves several requests, in order', async (t) => {
  const { socket, closed } = await openTcp(await startServer(t));
  const request = (path, more = '') => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${more}\r\n`;
  socket.write(request('/api/tables/BBBBBBB') + request('/healthz') + request('/nothing', 'Connection: close\r\n'));
  assert.deepEqual((await closed()).match(/(?<=HTTP\/1\.1 )\d+/g), ['404', '200', '404']);
});

test('nothing but the client is served', async (t) => {
  const server = await startServer(t);
  for (const path of [
    '/nothing',
    '/pitstone.db',
    '/../CMakeLists.txt',
    '/%2e%2e/CMakeLists.txt',
    '/t/',
    '/e/',
    '/c/',
    '/metrics',
  ]) {
    assert.equal((await get(server, path)).status, 404, path);
  }
});

test('what is not HTTP is turned away, and the server goes on', async (t) => {
  const server = await startServer(t);
  for (const bytes of ['hello?\r\n\r\n', '\x16\x03\x01\x02\x00\x01\r\n\r\n', 'GET / HTTP/1.1\r\nno colon\r\n\r\n']) {
    const { socket, closed } = await openTcp(server);
    socket.write(bytes);
    assert.match(await closed(), /^(HTTP\/1\.1 400 |$)/);
  }
  assert.equal((await get(server, '/healthz')).status, 200);
  assert.equal((await get(server, '/readyz')).status, 200);
});

test('the API gives a table as a watcher gets it', async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  await playOn(game, 3);
  const seen = await game.south.request('watch', { table: game.table });

  const found = await get(server, `/api/tables/${game.table.toLowerCase()}`);
  assert.match(found.headers['content-type'], /^application\/json/);
  assert.deepEqual({ ...JSON.parse(found.text), re: seen.re }, { ...seen, you: null });

  const missing = await get(server, '/api/tables/BBBBBBB');
  assert.deepEqual([missing.status, JSON.parse(missing.text).code], [404, 'no_such_table']);
});

test('Host must be one that the owner expects', async (t) => {
  const flags = ['--public-url', 'https://play.example/', '--allow-host', 'one.test', '--allow-host', 'two.test'];
  const server = await startServer(t, { flags });
  const ask = (host) => get(server, '/', { headers: { host } });
  const expected = ['localhost', 'LOCALHOST:80', '192.0.2.7:8080', '[::1]:8080', hostname(), 'cafe.local:8080'];
  for (const host of [...expected, 'play.example', 'one.test', 'two.test:8080']) {
    assert.equal((await ask(host)).status, 200, host);
  }
  for (const host of ['other.test', 'localhost.other.test', '127.0.0.1.other.test', 'xone.test', 'local']) {
    const { status, text } = await ask(host);
    assert.equal(status, 403, host);
    assert.match(text, /--allow-host/);
    await assert.rejects(connect(server, { headers: { host } }), /403/);
  }
});

test("another site's page cannot open a WebSocket", async (t) => {
  const server = await startServer(t, { flags: ['--public-url', 'https://play.example/'] });
  for (const origin of [server.url, 'https://play.example']) {
    assert.equal((await (await connect(server, { origin })).hello()).type, 'welcome');
  }
  const strangers = ['https://other.test', 'https://play.example.other.test', 'http://127.0.0.1:1', 'null'];
  for (const origin of strangers) {
    await assert.rejects(connect(server, { origin }), /403/, origin);
    const { status, text } = await get(server, '/api/tables/BBBBBBB', { headers: { origin } });
    assert.equal(status, 403, origin);
    assert.match(text, /--public-url/);
  }
});

test('under a prefix, a deep link finds its assets and the socket gives the public address', async (t) => {
  const server = await startServer(t, { flags: ['--public-url', 'https://play.example/play'] });
  const headers = { host: 'play.example' };
  // A proxy may strip the prefix or pass it on.
  for (const passed of ['', '/play']) {
    const page = await get(server, `${passed}/t/BBBBBBB/watch`, { headers });
    for (const asset of assetsOf(page.text, '/play/t/BBBBBBB/watch')) {
      assert.match(asset, /^\/play\//);
      assert.equal((await get(server, asset.replace('/play', passed), { headers })).status, 200, asset);
    }
    const client = await connect(server, { path: `${passed}/ws`, headers, origin: 'https://play.example' });
    assert.equal((await client.hello()).share_url, 'https://play.example/play/');
  }
});
