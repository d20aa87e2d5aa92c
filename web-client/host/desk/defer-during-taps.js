// A redraw between a finger going down and coming up would lose the tap, and a busy desk redraws often.

/** A press that lasts longer is no tap, and its end may never be heard, as over an open menu. */
const LONGEST_TAP_MS = 1000;
/** On a touch screen the click comes a moment after the finger lifts. */
const CLICK_WITHIN_MS = 100;

/**
 * Gives a function that calls `draw` now, or as soon as the tap in progress is over.
 * @type {(draw: () => void, until: AbortSignal) => () => void}
 */
export function afterTaps(draw, until) {
  let holding = 0;
  let wanted = false;

  function release() {
    holding = 0;
    if (wanted && !until.aborted) draw();
    wanted = false;
  }
  /** @param {number} ms */
  const holdFor = (ms) => () => {
    clearTimeout(holding);
    holding = setTimeout(release, ms);
  };
  const listening = { capture: true, signal: until };
  addEventListener('pointerdown', holdFor(LONGEST_TAP_MS), listening);
  addEventListener('pointerup', holdFor(CLICK_WITHIN_MS), listening);
  addEventListener('pointercancel', holdFor(0), listening);
  addEventListener('click', holdFor(0), listening);

  return () => {
    if (holding) wanted = true;
    else if (!until.aborted) draw();
  };
}
