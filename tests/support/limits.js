// The server's limits that the black-box tests need. tests/protocol/limits_test.cpp checks limits.json against the C++.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const limits = JSON.parse(readFileSync(new URL('limits.json', import.meta.url), 'utf8'));

/** A count, a size in bytes or a wait in milliseconds. */
export const limit = (name) => limits[name] ?? assert.fail(`Add ${name} to tests/support/limits.json`);

/** An allowance: `{perSecond, burst}`. */
export const rate = limit;

/** One address's part of an allowance that everyone shares. */
export const ratePerAddress = (name) => limit(name).perAddress;
