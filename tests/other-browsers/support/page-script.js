// The script that runs in every page before the client does. Its functions are sent as text, so none of them can use
// anything else in this file.
/* global addEventListener, document, getComputedStyle, requestAnimationFrame, window */
import { timeTaps } from '../../browser/support/tap-times.js';

/** Faults are kept in the tab's storage, so that they outlast a reload. */
function recordFaults() {
  window.recordedFaults = () => JSON.parse(sessionStorage.getItem('test.faults') ?? '[]');
  const record = (fault) => sessionStorage.setItem('test.faults', JSON.stringify([...window.recordedFaults(), fault]));
  addEventListener('error', ({ message, filename, lineno }) => record(`${message} at ${filename}:${lineno}`));
  addEventListener('unhandledrejection', ({ reason }) => record(`Unhandled ${reason} at ${reason?.stack}`));
  addEventListener('securitypolicyviolation', ({ effectiveDirective, sourceFile }) => {
    // Playwright evaluates code that adds a style whenever it takes a screenshot.
    if (!sourceFile.endsWith('eval')) record(`Blocked by ${effectiveDirective} at ${sourceFile}`);
  });
}

function chooseSettings() {
  // Moves are still animated, since that is where engines differ, but at the quickest speed that a player can choose.
  localStorage.setItem('pitstone.speed', '"fast"');
  // Sound would reach the machine's speakers, and WebKit takes seconds to load its sound libraries.
  localStorage.setItem('pitstone.sound', 'false');
}

function provideSearch() {
  const isShown = (element) => element.getClientRects().length && getComputedStyle(element).visibility === 'visible';
  window.shownElements = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
}

/**
 * A control can move between a test finding it and the pointer getting there. A press that misses is therefore kept
 * from the client, so that the test can safely try again.
 */
function provideAiming() {
  window.aim = null;

  /** Gives the point to press, or null if the control is missing, covered or still moving. */
  window.aimAt = async ({ selector, text }) => {
    const named = (element) => element.textContent.includes(text);
    const element = window.shownElements(selector).filter(named).at(-1);
    if (!element) return null;
    function centre() {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: Math.round(left + width / 2), y: Math.round(top + height / 2) };
    }
    const isUnder = ({ x, y }) => element.contains(document.elementFromPoint(x, y));
    if (!isUnder(centre())) element.scrollIntoView({ block: 'center' });
    const before = centre();
    await new Promise(requestAnimationFrame);
    const { x, y } = centre();
    if (x !== before.x || y !== before.y || !isUnder({ x, y })) return null;
    window.aim = { element, missed: true };
    return { x, y };
  };

  function checkPress(event) {
    if (!window.aim?.missed) return;
    if (!window.aim.element.contains(event.target)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === 'click') {
      window.aim.missed = false;
    }
  }
  for (const type of ['mousedown', 'click']) addEventListener(type, checkPress, true);
}

export const PAGE_SCRIPT = [recordFaults, chooseSettings, provideSearch, provideAiming, timeTaps]
  .map((part) => `(${part})();`)
  .join('\n');
