// Waits for a promise or a condition, with a deadline that only a hang reaches.
import { setTimeout as sleep } from 'node:timers/promises';

// Generous, since a sanitized server on a busy machine is slow and no test measures speed. While writing a test, a
// shorter one shows a failure sooner.
export const patienceMs = Number(process.env.PITSTONE_PATIENCE_MS ?? 120_000);

/** Settles as `promise` does, or fails with `what` (a string, or a function that gives one) if it hangs. */
export async function within(promise, what) {
  let timer;
  const deadline = new Promise((_, reject) => {
    const giveUp = () => reject(new Error(`Gave up waiting for ${typeof what === 'function' ? what() : what}`));
    timer = setTimeout(giveUp, patienceMs);
  });
  try {
    return await Promise.race([promise, deadline]);
  } finally {
    clearTimeout(timer);
  }
}

/** Polls until `condition` gives something truthy, and returns that. Use it where no message announces the change. */
export async function until(condition, what) {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(25);
  }
}
