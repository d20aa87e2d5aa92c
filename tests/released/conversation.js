// Holds a kept conversation again. Each line of its file is a step:
//   {"by", "sends", "answer"}   a request on that person's connection
//   {"by", "hears"}             a message that they get unasked
//   {"get", "answer"}           an HTTP request
//   {"run", "answer"}           a command
// What comes may have more fields than were kept. "<any>" stands for any value, and "<table 1>" and the like for
// whatever came in that place first.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { connect } from '../support/client.js';
import { get } from '../support/http.js';
import { pitstone } from '../support/server.js';

const mark = /<[a-z]+ \d+>/g;
const isMark = (value) => typeof value === 'string' && value.match(mark)?.[0] === value;

export const readSteps = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Applies `change(value, key)` to everything in a JSON value that is neither an object nor a list. */
export function mapLeaves(value, change, key) {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, change, key));
  if (value === null || typeof value !== 'object') return change(value, key);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapLeaves(item, change, name)]));
}

const parsed = (text) =>
  /^[[{]/.test(text)
    ? text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : undefined;

export class Conversation {
  /** What each mark stands for. */
  meanings = new Map();
  #people = new Map();

  constructor(server) {
    this.server = server;
  }

  /** Takes a step, fails unless what comes fits what was kept, and gives what came. */
  async take(step) {
    const kept = step.answer ?? step.hears ?? {};
    const came = await this.#act(step);
    assert.equal(this.#difference(kept, came, this.meanings), null, `At ${JSON.stringify(step).slice(0, 200)}`);
    return came;
  }

  async #act({ by, sends, hears, get: path, run }) {
    if (path) {
      const { status, headers, text } = await get(this.server, this.#filled(path));
      return { status, type: headers['content-type'].split(';')[0], json: parsed(text) };
    }
    if (run) {
      const store = this.server.database ? ['--database', this.server.database] : ['--data', this.server.data];
      const { status, stdout } = await pitstone(
        ...this.#filled(run).flatMap((word) => (word === '<store>' ? store : word)),
      );
      return { status, json: parsed(stdout) ?? (/^\d+\n$/.test(stdout) ? Number(stdout) : undefined) };
    }
    if (!this.#people.has(by)) this.#people.set(by, await connect(this.server));
    const client = this.#people.get(by);
    if (hears) return client.next((message) => !this.#difference(hears, message, new Map(this.meanings)));
    const { type, ...fields } = this.#filled(sends);
    return client.ask(type, fields);
  }

  #filled(value) {
    const meaning = (name) => this.meanings.get(name);
    return mapLeaves(value, (leaf) => (isMark(leaf) ? meaning(leaf) : (leaf?.replace?.(mark, meaning) ?? leaf)));
  }

  #difference(kept, came, meanings, path = '') {
    const fault = `${path} was ${JSON.stringify(kept)}, and is now ${JSON.stringify(came)}`;
    if (came === undefined) return fault;
    if (kept === '<any>') return null;
    if (isMark(kept) && !meanings.has(kept) && came !== null) meanings.set(kept, came);
    if (isMark(kept)) return meanings.get(kept) === came ? null : fault;
    if (kept === null || typeof kept !== 'object') return this.#filled(kept) === came ? null : fault;
    if (came === null || (Array.isArray(kept) && kept.length !== came.length)) return fault;
    const inner = Object.keys(kept).map((key) => this.#difference(kept[key], came[key], meanings, `${path}/${key}`));
    return inner.find(Boolean) ?? null;
  }
}
