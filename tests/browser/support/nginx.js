// Runs a real nginx in front of the server, with TLS and HTTP/2.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../support/server.js';
import { until } from '../../support/wait.js';
import { HOST } from './browser.js';

/** Publishes `upstream` under /play/, and gives a function that ends it. */
export async function startNginx(port, upstream) {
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
        listen 127.0.0.1:${port} ssl http2;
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
  const end = () => nginx.kill('SIGKILL');
  process.once('exit', end);
  await once(nginx, 'spawn');
  // It writes this once it is listening.
  await until(() => assert.equal(nginx.exitCode, null) ?? existsSync(join(folder, 'nginx.pid')), 'nginx to start');
  return end;
}
