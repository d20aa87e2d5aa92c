// A protocol client for tests. It checks every message that it receives, and every request that the server accepts,
// against the schema.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import WebSocket from 'ws';
import { checkMessage, checkRequest } from './schema.js';
import { within } from './wait.js';

export class Client {
  /** Every message so far, in order. */
  received = [];
  /** The types of the requests that were answered without an error. */
  accepted = new Set();
  /** The close code, once closed: 1006 if there was no close frame. */
  closeCode = null;
  /** The token and the player's id, from `welcome`. */
  token = null;
  player = null;

  #unread = [];
  #waiters = new Set();
  #latestWaiters = new Set();
  #nextId = 1;
  #fault = null;
  #closed;

  constructor(socket) {
    this.socket = socket;
    socket.on('message', (data, binary) => this.#receive(data, binary));
    // A close always follows an error, and fails whatever was waiting.
    socket.on('error', () => {});
    this.#closed = new Promise((done) => {
      socket.on('close', (code) => {
        this.closeCode = code;
        this.#failWaiters(new Error(`The connection closed with code ${code}`));
        done(code);
      });
    });
  }

  /** Sends an object as JSON, or a string as it is, without waiting. */
  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** The first unread message of a type, or that a function accepts, waiting for it if need be. */
  next(wanted) {
    const matches = typeof wanted === 'string' ? ({ type }) => type === wanted : wanted;
    const message = new Promise((resolve, reject) => {
      const index = this.#unread.findIndex(matches);
      if (this.#fault) reject(this.#fault);
      else if (index >= 0) resolve(this.#unread.splice(index, 1)[0]);
      else if (this.closeCode !== null) reject(new Error(`The connection closed with code ${this.closeCode}`));
      else this.#waiters.add({ matches, resolve, reject });
    });
    return within(message, () => `${wanted}; the last message was ${JSON.stringify(this.received.at(-1))}`);
  }

  /**
   * Gives the newest message of a type, read or not, once `holds` is true of it. Use it for snapshots, where each
   * replaces the one before.
   */
  latest(type, holds = () => true) {
    const newest = () => this.received.findLast((message) => message.type === type);
    const message = new Promise((resolve, reject) => {
      if (this.#fault) reject(this.#fault);
      else if (newest() && holds(newest())) resolve(newest());
      else if (this.closeCode !== null) reject(new Error(`The connection closed with code ${this.closeCode}`));
      else this.#latestWaiters.add({ matches: (heard) => heard.type === type && holds(heard), resolve, reject });
    });
    return within(message, () => `${type} with ${holds}; the last was ${JSON.stringify(newest())}`);
  }

  /** Sends a request and gives its answer, which may be an error. */
  async ask(type, fields = {}) {
    const request = { type, id: this.#nextId++, ...fields };
    this.send(request);
    const answer = await this.next(({ re }) => re === request.id);
    if (answer.type !== 'error') {
      checkRequest(JSON.parse(JSON.stringify(request)));
      this.accepted.add(type);
    }
    return answer;
  }

  /** Sends a request and gives its answer. Fails on an error. */
  async request(type, fields = {}) {
    const answer = await this.ask(type, fields);
    assert.notEqual(answer.type, 'error', `${type} was refused: ${JSON.stringify(answer)}`);
    return answer;
  }

  /** Says hello, with an optional `name` and `token`, and gives the `welcome`. */
  async hello(fields = {}) {
    const welcome = await this.request('hello', { protocol: 1, ...fields });
    this.token = welcome.token;
    this.player = welcome.player;
    return welcome;
  }

  /** Waits for the connection to close, and gives the close code. */
  closed() {
    return within(this.#closed, 'the connection to close');
  }

  /** Drops the connection. Fails if any message on it broke the schema. */
  async close() {
    this.socket.terminate();
    await this.closed();
    if (this.#fault) throw this.#fault;
  }

  #receive(data, binary) {
    let message;
    try {
      assert.ok(!binary, 'The server sent a binary frame');
      message = JSON.parse(data.toString());
      checkMessage(message);
    } catch (fault) {
      this.#fault ??= fault;
      this.#failWaiters(fault);
      return;
    }
    this.received.push(message);
    for (const waiter of this.#latestWaiters) {
      if (waiter.matches(message) && this.#latestWaiters.delete(waiter)) waiter.resolve(message);
    }
    for (const waiter of this.#waiters) {
      if (!waiter.matches(message)) continue;
      this.#waiters.delete(waiter);
      waiter.resolve(message);
      return;
    }
    this.#unread.push(message);
  }

  #failWaiters(error) {
    for (const { reject } of [...this.#waiters, ...this.#latestWaiters]) reject(error);
    this.#latestWaiters.clear();
    this.#waiters.clear();
  }
}

/**
 * Opens a connection without saying hello. It is closed when the server is disposed of. All `options` except `path` go
 * to `ws`.
 */
export async function connect(server, { path = '/ws', ...options } = {}) {
  const socket = new WebSocket(new URL(path, server.socketUrl), { perMessageDeflate: false, ...options });
  const client = new Client(socket);
  server.onDispose(() => client.close());
  await within(once(socket, 'open'), 'the WebSocket to open');
  return client;
}

/** Whether the server accepts a new connection. Fails if it refuses for any reason but being full. */
export async function isAdmitted(server, options) {
  const client = await connect(server, options);
  return client.hello().then(
    () => true,
    () => assert.equal(client.closeCode, 1013) ?? false,
  );
}

/** Opens a connection and says hello, with an optional `name` and `token`. */
export async function arrive(server, fields) {
  const client = await connect(server);
  await client.hello(fields);
  return client;
}
