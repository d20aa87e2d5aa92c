// `serve --client`, which serves the web client from a folder during development.
import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { get } from '../support/http.js';
import { pitstone, startServer, temporaryFolder } from '../support/server.js';

async function serveFolder(t) {
  const folder = join(temporaryFolder(), 'client');
  mkdirSync(join(folder, 'styles'), { recursive: true });
  const write = (path, text) => writeFileSync(join(folder, path), text);
  write('index.html', '{{base}} {{build}}');
  return { folder, write, server: await startServer(t, { flags: ['--client', folder] }) };
}

test('an edit shows on the next request, and the page still names the same build', async (t) => {
  const { write, server } = await serveFolder(t);
  write('styles/all.css', "@import 'board.css';");
  write('styles/board.css', 'before');
  const before = await get(server, '/assets/styles/all.css');
  assert.equal(before.text, 'before');
  assert.equal(before.headers['cache-control'], 'no-cache');
  const [, build] = /^\.\/ (\w+)$/.exec((await get(server, '/')).text);

  write('styles/board.css', 'after');
  write('index.html', 'edited {{base}} {{build}}');
  const after = await get(server, '/assets/styles/all.css', { headers: { 'If-None-Match': before.headers.etag } });
  assert.equal(after.text, 'after');
  assert.equal((await get(server, '/t/abc')).text, `edited ../ ${build}`);
});

test("only the client's own kinds of file are served, and none from outside the folder", async (t) => {
  const { folder, write, server } = await serveFolder(t);
  const outside = join(folder, '../outside.js');
  writeFileSync(outside, 'private');
  symlinkSync(outside, join(folder, 'link.js'));
  write('notes.txt', 'private');
  write('styles/all.css', "@import '../../outside.js';");
  for (const path of ['../outside.js', '%2e%2e/outside.js', outside, 'link.js', 'notes.txt', 'styles', 'index.html']) {
    assert.equal((await get(server, `/assets/${path}`)).status, 404, path);
  }
  assert.doesNotMatch((await get(server, '/assets/styles/all.css')).text, /private/);
});

test('a folder that holds no client is refused', async () => {
  const flags = ['--listen', '127.0.0.1:0', '--data', temporaryFolder(), '--client', temporaryFolder()];
  const { status, stderr } = await pitstone('serve', ...flags);
  assert.equal(status, 1);
  assert.match(stderr, /There is no index\.html in /);
});
