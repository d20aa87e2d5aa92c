// A push service of the test's own, on loopback, and a server that may send to it. It checks each request's signature,
// and decrypts its body with http_ece, which shares no code with the server.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ece from 'http_ece';
import { checkNotification } from './schema.js';
import { temporaryFolder } from './server.js';
import { until } from './wait.js';

/** `scripts/test` builds it. It differs from the real program only in its list of push services. */
const program =
  process.env.PITSTONE_PUSH_BINARY ??
  fileURLToPath(new URL('../../build/sanitized/tests/pitstone_with_test_push', import.meta.url));

function makeCertificate() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(temporaryFolder(), name));
  const about = ['-subj', '/CN=127.0.0.1', '-addext', 'subjectAltName=IP:127.0.0.1', '-days', '2'];
  const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', key];
  execFileSync('openssl', ['req', '-x509', ...newKey, ...about, '-out', cert], { stdio: 'pipe' });
  return { path: cert, key: readFileSync(key), cert: readFileSync(cert) };
}

const trusted = makeCertificate();

/** Gives the claims of a VAPID header, and the key that signed them. */
function readAuthorization(header) {
  const [, head, claims, signature, publicKey] = /^vapid t=([^.]+)\.([^.]+)\.([^.]+), k=(.+)$/.exec(header);
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  assert.ok(verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url')));
  assert.equal(JSON.parse(Buffer.from(head, 'base64url')).alg, 'ES256');
  return { ...JSON.parse(Buffer.from(claims, 'base64url')), publicKey };
}

/** One browser's subscription, and what has been pushed to it. */
class Subscriber {
  /** Each is `{news, headers, claims, at}`. */
  pushes = [];
  /** Answers the next requests, in order. Each is a function of the response. After them, the answer is 201. */
  script = [];
  #key = createECDH('prime256v1');
  #secret = randomBytes(16);
  #taken = 0;

  constructor(endpoint) {
    const p256dh = this.#key.generateKeys('base64url');
    /** The fields of `subscribe_push`. */
    this.fields = { endpoint, p256dh, auth: this.#secret.toString('base64url'), site: 'https://games.example' };
  }

  get kinds() {
    return this.pushes.map(({ news }) => news.kind);
  }

  receive(headers, body, response) {
    const news = JSON.parse(
      ece.decrypt(body, { version: 'aes128gcm', privateKey: this.#key, authSecret: this.#secret }),
    );
    checkNotification(news);
    this.pushes.push({ news, headers, claims: readAuthorization(headers.authorization), at: Date.now() });
    (this.script.shift() ?? (() => response.writeHead(201).end()))(response);
  }

  /** Waits for the next push that has not been taken. */
  async next() {
    await until(() => this.pushes.length > this.#taken, 'a push');
    return this.pushes[this.#taken++];
  }
}

export class PushService {
  connections = 0;
  /** The path of every request. */
  paths = [];
  #subscribers = new Map();

  /** It stops when the test `t` ends. The server does not trust the certificate of an `impostor`. */
  static async start(t, { impostor = false } = {}) {
    const service = new PushService();
    const server = createServer(impostor ? makeCertificate() : trusted, async (request, response) => {
      const chunks = [];
      for await (const chunk of request) chunks.push(chunk);
      service.paths.push(request.url);
      const subscriber = service.#subscribers.get(request.url);
      if (subscriber) subscriber.receive(request.headers, Buffer.concat(chunks), response);
      else response.writeHead(404).end();
    });
    server.on('connection', () => service.connections++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    service.host = `127.0.0.1:${server.address().port}`;
    service.stop = () => {
      server.close();
      server.closeAllConnections();
    };
    t.after(service.stop);
    return service;
  }

  newSubscriber() {
    const path = `/push/${randomBytes(12).toString('hex')}`;
    const subscriber = new Subscriber(`https://${this.host}${path}`);
    this.#subscribers.set(path, subscriber);
    return subscriber;
  }

  /** Subscribes a test client's device. */
  async subscribe(client) {
    const subscriber = this.newSubscriber();
    await client.request('subscribe_push', subscriber.fields);
    return subscriber;
  }
}

/** Gives the options of `startServer` for a server that may push to these services and no others. */
export const pushingTo = (services, flags = []) => ({
  program,
  // A proxy in the environment must not be asked to reach them.
  wrapper: ['env', 'no_proxy=*'],
  flags: [...services.flatMap(({ host }) => ['--push-host', host]), '--push-certificate', trusted.path, ...flags],
});
