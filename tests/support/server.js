// Runs the real binary for a test: $PITSTONE_BINARY, or build/pitstone. The server inherits the environment, so
// PITSTONE_CLIENT=web-client tests an edit of the client without a build.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { within } from './wait.js';

export const binary = resolve(
  process.env.PITSTONE_BINARY ?? fileURLToPath(new URL('../../build/pitstone', import.meta.url)),
);

export const optimisedBinary = process.env.PITSTONE_UNSANITIZED_BINARY ?? binary;

const sanitizerReport = /(Address|Leak|Thread|UndefinedBehavior)Sanitizer|runtime error:/;

const running = new Set();
const folders = new Set();
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL');
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder that is removed when the tests end. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'pitstone-'));
  folders.add(folder);
  return folder;
}

/** Starts a program, appending what it prints to `output.stdout` and `output.stderr`. */
export function launch([program, ...args], output, options = {}) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  running.add(child);
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const ended = new Promise((done, fail) => {
    child.on('error', fail);
    child.on('close', (status, signal) => {
      running.delete(child);
      done({ status, signal });
    });
  });
  return { child, ended };
}

/** Runs `pitstone ...args` to its end, and gives `{status, stdout, stderr}`. */
export const pitstone = (...args) => run([binary], args);

/** The same without the sanitizers, for work that they would slow too much. */
export const runOptimised = (...args) => run([optimisedBinary], args);

/** The same for any `command` that runs a `pitstone`. */
export async function run(command, args) {
  const output = { stdout: '', stderr: '' };
  const { child, ended } = launch([...command, ...args], output);
  try {
    const { status, signal } = await within(ended, `pitstone ${args.join(' ')} to end`);
    assert.equal(signal, null, `pitstone died of ${signal}:\n${output.stderr}`);
    assert.doesNotMatch(output.stderr, sanitizerReport);
    return { status, ...output };
  } finally {
    child.kill('SIGKILL');
  }
}

export class Server {
  /** Everything printed, over all restarts. */
  stdout = '';
  stderr = '';
  #process = null;
  #cleanUps = [];

  /**
   * `flags` are further flags of `serve`. `data` defaults to a new folder, and `database` is a URL to use instead.
   * `wrapper` is a command that replaces itself with the server, such as `['prlimit', '--nofile=100']`. `command`
   * starts some other server, which must announce itself as ours does.
   */
  constructor({
    flags = [],
    data = temporaryFolder(),
    database = null,
    host = '127.0.0.1',
    port = 0,
    wrapper = [],
    program = binary,
    command = null,
  } = {}) {
    Object.assign(this, { flags, data, database, host, port, wrapper, program, command });
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  get socketUrl() {
    return `ws://127.0.0.1:${this.port}/ws`;
  }

  get pid() {
    return this.#process.child.pid;
  }

  /** Starts it, on the same port and folder as before if it has run already, and waits until it listens. */
  async start() {
    assert.equal(this.#process, null, 'The server is running already');
    const printedBefore = this.stdout.length;
    const store = this.database ? ['--database', this.database] : ['--data', this.data];
    const serve = ['serve', '--listen', `${this.host}:${this.port}`, ...store, ...this.flags];
    this.#process = launch([...this.wrapper, ...(this.command ?? [this.program, ...serve])], this);
    const { child, ended } = this.#process;
    const listening = new Promise((done, fail) => {
      child.stdout.on('data', () => {
        const found = /^listening on http:\/\/\S+:(\d+)\n/m.exec(this.stdout.slice(printedBefore));
        if (found) done(Number(found[1]));
      });
      ended.then(() => fail(new Error(`The server ended before it listened:\n${this.stderr}`)), fail);
    });
    this.port = await within(listening, 'the server to listen');
    return this;
  }

  /** Asks it to stop, and fails unless it ends cleanly. Does nothing if it is stopped already. */
  stop(signal = 'SIGTERM') {
    return this.stopBy((child) => child.kill(signal));
  }

  /** The same, for any other way of asking. */
  stopBy(ask) {
    return this.#end(ask, { status: 0, signal: null });
  }

  /** kill -9. Fails if it had died by itself. */
  kill() {
    return this.#end((child) => child.kill('SIGKILL'), { status: null, signal: 'SIGKILL' });
  }

  /** Stops it if it runs, and starts it again on the same port and folder. */
  async restart() {
    await this.stop();
    return this.start();
  }

  /** Has `dispose` call `cleanUp`, before the server stops. */
  onDispose(cleanUp) {
    this.#cleanUps.push(cleanUp);
  }

  /** Ends its clients and stops it. Fails if either saw something wrong. */
  async dispose() {
    const outcomes = await Promise.allSettled(this.#cleanUps.splice(0).map(async (cleanUp) => cleanUp()));
    await this.stop();
    const failure = outcomes.find(({ status }) => status === 'rejected');
    if (failure) throw failure.reason;
  }

  async #end(ask, expected) {
    if (!this.#process) return;
    const { child, ended } = this.#process;
    this.#process = null;
    try {
      await ask(child);
      const ending = await within(ended, 'the server to end');
      assert.doesNotMatch(this.stderr, sanitizerReport, `A sanitizer found a fault:\n${this.stderr}`);
      assert.deepEqual(ending, expected, `The server ended with ${JSON.stringify(ending)}:\n${this.stderr}`);
    } finally {
      child.kill('SIGKILL');
    }
  }
}

/**
 * Starts a server that is disposed of when the test `t` ends. With `t` null, as in a `before` hook, call `dispose`
 * yourself. `options` are those of `Server`.
 */
export function startServer(t, options) {
  const server = new Server(options);
  t?.after(() => server.dispose());
  return server.start();
}
