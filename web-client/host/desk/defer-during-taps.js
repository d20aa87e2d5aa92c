// Holds back redraws while a finger is down. A redraw in the middle of a tap would lose the tap, and a busy desk
// redraws often.

/**
 * Stop waiting after this long. A longer press is not a tap, and its end may never be reported, as over an open menu.
 */
const LONGEST_TAP_MS = 1000;
/** On a touch screen the click comes a moment after the finger lifts. */
const CLICK_WITHIN_MS = 100;

/**
 * Gives a function that calls `draw` now, or as soon as the tap in progress is over.
 * @type {(draw: () => void, until: AbortSignal) => () => void}
 */
export function deferDuringTaps(draw, until) {
  let holdTimer = 0;
  let drawIsPending = false;

  function release() {
    holdTimer = 0;
    if (drawIsPending && !until.aborted) draw();
    drawIsPending = false;
  }
  /** @param {number} ms */
  const holdFor = (ms) => () => {
    clearTimeout(holdTimer);
    holdTimer = setTimeout(release, ms);
  };
  const listening = { capture: true, signal: until };
  addEventListener('pointerdown', holdFor(LONGEST_TAP_MS), listening);
  addEventListener('pointerup', holdFor(CLICK_WITHIN_MS), listening);
  addEventListener('pointercancel', holdFor(0), listening);
  addEventListener('click', holdFor(0), listening);

  return () => {
    if (holdTimer) drawIsPending = true;
    else if (!until.aborted) draw();
  };
}
