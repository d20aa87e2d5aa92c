// Finds a program that the tests need, such as a browser.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Gives the path in the environment's `variable`, or else that of the first of `names` that is on the path. */
export function findProgram(variable, names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  assert.ok(found, `Install ${names[0]}, or set ${variable} to its path`);
  return found;
}
