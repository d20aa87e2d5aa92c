// The site works when a real nginx publishes it under /play/, with TLS.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freePort } from '../support/http.js';
import { HOST } from './support/browser.js';
import { startNginx } from './support/nginx.js';
import { codeOf, menu, pit, press, scanQr, sees, statusIs } from './support/page.js';
import { openSite } from './support/shared-browser.js';

test('pages, assets, play, invitations and QR codes all carry the public address', async (t) => {
  const port = await freePort();
  const url = `https://${HOST}:${port}/play/`;
  const site = await openSite(t, { flags: ['--public-url', url] });
  t.after(await startNginx(port, site.server.url));

  const addresses = [];
  const [ama, kofi] = await Promise.all([1, 2].map(() => site.visitor(null, { url, ignoreHTTPSErrors: true })));
  for (const page of [ama, kofi]) {
    page.on('request', (request) => addresses.push(request.url()));
    page.on('websocket', (socket) => addresses.push(socket.url().replace(/^ws/, 'http')));
  }
  await ama.goto(url);
  await press(ama, 'Play a friend');
  const link = await scanQr(ama);
  const [address, key] = link.split('#');
  assert.equal(address, `${url}t/${codeOf(ama)}`);
  assert.equal(ama.url(), address);
  await kofi.goto(link);
  await press(kofi, 'Sit down');
  await pit(ama, 'A').tap();
  await statusIs(kofi, 'Your turn');
  await kofi.reload();
  await pit(kofi, 'a').tap();
  await statusIs(ama, 'Your turn');

  await menu(ama, 'Invite people to watch');
  assert.equal(await scanQr(ama), `${address}/watch#${key}`);
  await kofi.goto(`${address}/watch`);
  await kofi.getByRole('link', { name: 'Pit & Stone' }).tap();
  await sees(kofi, 'My tables');
  assert.equal(kofi.url(), url);
  assert.ok(addresses.includes(`${url}ws`));
  assert.deepEqual(
    addresses.filter((address) => !address.startsWith(url)),
    [],
  );
});
