// For whatever counts down or takes turns.

const TICK_MS = 250;

/** @type {(tick: () => void, until: AbortSignal) => void} */
export function keepTicking(tick, until) {
  const timer = setInterval(tick, TICK_MS);
  until.addEventListener('abort', () => clearInterval(timer));
}
