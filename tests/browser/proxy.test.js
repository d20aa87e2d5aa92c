// Published under /play/ by a real nginx, with TLS.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { temporaryFolder } from '../support/server.js';
import { until } from '../support/wait.js';
import { HOST } from './support/browser.js';
import { codeOf, menu, pit, press, scanQr, sees, statusIs } from './support/page.js';
import { openCafe } from './support/suite.js';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function startNginx(t, port, upstream) {
  const folder = temporaryFolder();
  const certificate = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST} -keyout key.pem -out cert.pem`;
  execFileSync('openssl', certificate.split(' '), { cwd: folder, stdio: 'pipe' });
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr;
    events {}
    http {
      access_log off; ${temporaryPaths.join(' ')}
      server {
        listen 127.0.0.1:${port} ssl;
        ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location /play/ {
          proxy_pass ${upstream}/;
          proxy_http_version 1.1;
          proxy_set_header Host $http_host;
          proxy_set_header Upgrade $http_upgrade;
          proxy_set_header Connection $http_connection;
        }
        location / { return 404; }
      }
    }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  t.after(() => nginx.kill('SIGKILL'));
  await once(nginx, 'spawn');
  // It writes this once it is listening.
  await until(() => assert.equal(nginx.exitCode, null) ?? existsSync(join(folder, 'nginx.pid')), 'nginx to start');
}

test('pages, assets, play, invitations and QR codes all carry the public address', async (t) => {
  const port = await freePort();
  const url = `https://${HOST}:${port}/play/`;
  const cafe = await openCafe(t, { flags: ['--public-url', url] });
  await startNginx(t, port, cafe.server.url);

  const addresses = [];
  const [ama, kofi] = await Promise.all([1, 2].map(() => cafe.visitor(null, { url, ignoreHTTPSErrors: true })));
  for (const page of [ama, kofi]) {
    page.on('request', (request) => addresses.push(request.url()));
    page.on('websocket', (socket) => addresses.push(socket.url().replace(/^ws/, 'http')));
  }
  await ama.goto(url);
  await press(ama, 'Play a friend');
  const link = await scanQr(ama);
  assert.equal(link, `${url}t/${codeOf(ama)}`);
  assert.equal(ama.url(), link);
  await kofi.goto(link);
  await press(kofi, 'Sit down');
  await pit(ama, 'A').tap();
  await statusIs(kofi, 'Your turn');
  await kofi.reload();
  await pit(kofi, 'a').tap();
  await statusIs(ama, 'Your turn');

  await menu(ama, 'Invite people to watch');
  assert.equal(await scanQr(ama), `${link}/watch`);
  await kofi.goto(`${link}/watch`);
  await kofi.getByRole('link', { name: 'Pit & Stone' }).tap();
  await sees(kofi, 'My tables');
  assert.equal(kofi.url(), url);
  assert.ok(addresses.includes(`${url}ws`));
  assert.deepEqual(
    addresses.filter((address) => !address.startsWith(url)),
    [],
  );
});
