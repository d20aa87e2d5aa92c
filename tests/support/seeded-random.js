// Random numbers that a test can repeat.

/** Gives whole numbers below a bound, the same for the same seed. */
export function seededRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}
