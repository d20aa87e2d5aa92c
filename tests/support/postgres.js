// Runs a real PostgreSQL for a test, on loopback, in a temporary folder.
import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './http.js';
import { launch, temporaryFolder } from './server.js';
import { until, within } from './wait.js';

// Debian keeps each version's programs off the path.
const versions = '/usr/lib/postgresql';
const newest = existsSync(versions) && Math.max(...readdirSync(versions).map(Number));
const program = (name) => (newest ? join(versions, String(newest), 'bin', name) : name);

// PostgreSQL refuses to run as root.
const nobody = 65534;
const owner = process.getuid() === 0 ? { uid: nobody, gid: nobody } : {};

export const password = 'sesame-4f1c';

export class Postgres {
  stdout = '';
  stderr = '';
  #process = null;
  #databases = 0;

  /**
   * Creates its files and starts it. Without `durable` it never syncs, which only a crash of the whole machine would
   * show.
   */
  async create({ durable = false } = {}) {
    const folder = temporaryFolder();
    if (owner.uid) chownSync(folder, nobody, nobody);
    writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
    const flags = ['-U', 'owner', '-A', 'scram-sha-256', '--pwfile=password', '-E', 'UTF8', '--locale=C', '--no-sync'];
    execFileSync(program('initdb'), [...flags, 'data'], { cwd: folder, ...owner });
    return Object.assign(this, { folder, durable, port: await freePort() }).start();
  }

  urlOf(database) {
    return `postgresql://owner:${password}@127.0.0.1:${this.port}/${database}`;
  }

  /** Creates an empty database, and gives its URL. */
  newDatabase(options = '') {
    const name = `games${++this.#databases}`;
    this.sql(this.urlOf('postgres'), `CREATE DATABASE ${name} ${options}`);
    return this.urlOf(name);
  }

  /** Runs SQL, and gives what psql prints. */
  sql(url, statements) {
    const flags = ['--no-psqlrc', '--quiet', '--tuples-only', '--no-align', '--set=ON_ERROR_STOP=1'];
    return execFileSync(program('psql'), [...flags, url], { input: statements, encoding: 'utf8' }).trim();
  }

  /** The ids of all its processes. */
  get pids() {
    const { pid } = this.#process.child;
    return [pid, ...readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number)];
  }

  async start() {
    const settings = ['listen_addresses=127.0.0.1', `port=${this.port}`, 'unix_socket_directories=', 'lc_messages=C'];
    if (!this.durable) settings.push('fsync=off');
    this.stderr = '';
    const command = [program('postgres'), '-D', 'data', ...settings.flatMap((setting) => ['-c', setting])];
    this.#process = launch(command, this, { cwd: this.folder, ...owner });
    await until(() => {
      if (this.#process.child.exitCode !== null) throw new Error(`PostgreSQL did not start:\n${this.stderr}`);
      return this.stderr.includes('ready to accept connections');
    }, 'PostgreSQL to start');
    return this;
  }

  /** Stops it at once, with no warning to clients and no checkpoint, so that it has to recover as from a crash. */
  async stop() {
    if (!this.#process) return;
    const { child, ended } = this.#process;
    this.#process = null;
    child.kill('SIGQUIT');
    await within(ended, 'PostgreSQL to stop');
  }
}
