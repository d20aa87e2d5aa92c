// Replays a recorded conversation against a server. Each line of its file is a step:
//   {"by", "sends", "answer"}   a request on that person's connection
//   {"by", "hears"}             a message that they get unasked
//   {"get", "answer"}           an HTTP request
//   {"run", "answer"}           a command
// An answer may have more fields than were recorded. "<any>" matches any value. A placeholder such as "<table 1>" is
// bound to the first value that appears in its place.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { connect } from '../support/client.js';
import { get } from '../support/http.js';
import { pitstone } from '../support/server.js';

const placeholder = /<[a-z]+ \d+>/g;
const isPlaceholder = (value) => typeof value === 'string' && value.match(placeholder)?.[0] === value;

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
  /** The value that each placeholder is bound to. */
  bindings = new Map();
  #people = new Map();

  /** `runCommand` runs the steps that are commands. */
  constructor(server, runCommand = pitstone) {
    this.server = server;
    this.runCommand = runCommand;
  }

  /** Takes a step and gives the actual answer. Fails unless that matches the recorded one. */
  async take(step) {
    const recorded = step.answer ?? step.hears ?? {};
    const actual = await this.#act(step);
    assert.equal(this.#difference(recorded, actual, this.bindings), null, `At ${JSON.stringify(step).slice(0, 200)}`);
    return actual;
  }

  async #act({ by, sends, hears, get: path, run }) {
    if (path) {
      const { status, headers, text } = await get(this.server, this.#withValues(path));
      return { status, type: headers['content-type'].split(';')[0], json: parsed(text) };
    }
    if (run) {
      const store = this.server.database ? ['--database', this.server.database] : ['--data', this.server.data];
      const { status, stdout } = await this.runCommand(
        ...this.#withValues(run).flatMap((word) => (word === '<store>' ? store : word)),
      );
      return { status, json: parsed(stdout) ?? (/^\d+\n$/.test(stdout) ? Number(stdout) : undefined) };
    }
    if (!this.#people.has(by)) this.#people.set(by, await connect(this.server));
    const client = this.#people.get(by);
    if (hears) return client.next((message) => !this.#difference(hears, message, new Map(this.bindings)));
    const { type, ...fields } = this.#withValues(sends);
    return client.ask(type, fields);
  }

  #withValues(value) {
    const valueOf = (name) => this.bindings.get(name);
    return mapLeaves(value, (leaf) =>
      isPlaceholder(leaf) ? valueOf(leaf) : (leaf?.replace?.(placeholder, valueOf) ?? leaf),
    );
  }

  #difference(recorded, actual, bindings, path = '') {
    const fault = `${path} was ${JSON.stringify(recorded)}, and is now ${JSON.stringify(actual)}`;
    if (actual === undefined) return fault;
    if (recorded === '<any>') return null;
    if (isPlaceholder(recorded) && !bindings.has(recorded) && actual !== null) bindings.set(recorded, actual);
    if (isPlaceholder(recorded)) return bindings.get(recorded) === actual ? null : fault;
    if (recorded === null || typeof recorded !== 'object') return this.#withValues(recorded) === actual ? null : fault;
    if (actual === null || (Array.isArray(recorded) && recorded.length !== actual.length)) return fault;
    const inner = Object.keys(recorded).map((key) =>
      this.#difference(recorded[key], actual[key], bindings, `${path}/${key}`),
    );
    return inner.find(Boolean) ?? null;
  }
}
