// Keeps the screen on where the browser allows it, which over plain HTTP it does not.

/** @param {AbortSignal} until */
export function keepAwake(until) {
  if (!('wakeLock' in navigator)) return;
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // The browser lets go whenever the page is hidden, and refuses on a low battery.
  function hold() {
    // eslint-disable-next-line oldest-browsers/script -- Only where the browser has it.
    if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
  }
  document.addEventListener('visibilitychange', hold);
  until.addEventListener('abort', async () => {
    document.removeEventListener('visibilitychange', hold);
    // eslint-disable-next-line oldest-browsers/script -- Only where the browser has it.
    (await lock)?.release();
  });
  hold();
}
