// Keeps the screen from sleeping. Browsers allow this only over HTTPS.

/** @param {AbortSignal} until */
export function keepAwake(until) {
  if (!('wakeLock' in navigator)) return;
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // The browser releases the lock whenever the page is hidden, and refuses it on a low battery.
  function acquire() {
    // eslint-disable-next-line oldest-browsers/script -- Only where the browser has it.
    if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
  }
  document.addEventListener('visibilitychange', acquire, { signal: until });
  until.addEventListener('abort', async () => {
    // eslint-disable-next-line oldest-browsers/script -- Only where the browser has it.
    (await lock)?.release();
  });
  acquire();
}
