// Reads a server's data folder directly, to check what it has stored.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const storeIn = (folder) => join(folder, 'pitstone.db');

/** The names of the files that hold `bytes`, a string or a buffer. */
export const filesHolding = (folder, bytes) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(bytes));

/** Runs SQL on the store of a server that is stopped, and gives what it prints. */
export const sql = (folder, statements) =>
  execFileSync('sqlite3', ['-bail', '-init', '/dev/null', storeIn(folder)], {
    input: statements,
    encoding: 'utf8',
  }).trim();
