// The limits of protocol/limits.hpp, read from there so that each is named once.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const header = readFileSync(new URL('../../protocol/limits.hpp', import.meta.url), 'utf8');
const millisecondsIn = { ms: 1, s: 1000, min: 60_000, h: 3_600_000 };

/** A count, a size in bytes or a wait in milliseconds. */
export function limit(name) {
  const found = new RegExp(`constexpr \\S+ ${name} = (.+);`).exec(header);
  assert.ok(found, `limits.hpp has no ${name}`);
  return found[1].split('*').reduce((product, factor) => {
    const [, digits, unit] = /(\d+)(ms|s|min|h)?/.exec(factor.replaceAll("'", ''));
    return product * Number(digits) * (millisecondsIn[unit] ?? 1);
  }, 1);
}

/** An allowance: `{perSecond, burst}`. */
export function rate(name) {
  const found = new RegExp(`constexpr Rate ${name}\\{\\.per_second = (.+), \\.burst = (.+)\\};`).exec(header);
  assert.ok(found, `limits.hpp has no rate ${name}`);
  return { perSecond: Number(found[1]), burst: Number(found[2].replaceAll("'", '')) };
}

/** One address's part of an allowance that everyone shares. */
export function ratePerAddress(name) {
  const found = new RegExp(`constexpr SharedRate ${name}\\{.*\\.per_address = \\{(.+), (.+)\\}\\};`).exec(header);
  assert.ok(found, `limits.hpp has no shared rate ${name}`);
  return { perSecond: Number(found[1]), burst: Number(found[2]) };
}
