// Calls a function at short intervals, to redraw countdowns and whatever else changes with time alone.

const TICK_MS = 250;

/** @type {(tick: () => void, until: AbortSignal, everyMs?: number) => void} */
export function keepTicking(tick, until, everyMs = TICK_MS) {
  const timer = setInterval(tick, everyMs);
  until.addEventListener('abort', () => clearInterval(timer));
}
