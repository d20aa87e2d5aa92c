// Ignores taps that nobody meant. A tap counts only if its target was already there a moment before, and it is not the
// second half of a double tap. To know that, this module keeps snapshots of where the controls were.

/** This is longer than the gap in a double tap, and about as long as it takes to see a change and stop a finger. */
const REACTION_MS = 400;
/** This is enough to cover `REACTION_MS` even if every frame is different. */
const SNAPSHOTS_KEPT = 100;
const CONTROLS = 'a, button, input, select, textarea, summary, label, .pit';
/** The elements that lie over other controls, and that come and go. */
const COVERS = '.backdrop, .card, .toast';

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{name: string, box: DOMRect}} Control
 * @typedef {{controls: Control[], covers: {element: Element, box: DOMRect}[], replacedAt: number}} Snapshot
 */

/** @type {Snapshot[]} What the screen has shown, newest first. */
const snapshots = [];
let snapshotPending = false;
/** @type {number | null} When the tap in progress began. */
let pressedAt = null;
/** @type {{control: Control, at: number} | null} The last tap that counted. */
let lastTap = null;

/**
 * Controls are compared by their words, since a redraw replaces the elements.
 * @param {Element} element
 */
function nameOf(element) {
  // "Accept" means whatever the prompt beside it asks. Numbers are left out, since times and counts keep changing.
  const words = `${element.closest('.prompt')?.textContent ?? ''} ${element.textContent}`.replace(/\d/g, '');
  return element.getAttribute('data-pit') ?? words;
}

/**
 * Also takes in one more screen below, because a phone's own toolbars come and go.
 * @param {string} selector
 */
const onScreen = (selector) =>
  [...document.querySelectorAll(selector)]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width && box.bottom > 0 && box.top < 2 * document.documentElement.clientHeight);

function takeSnapshot() {
  snapshotPending = false;
  const [shown] = snapshots;
  const controls = onScreen(CONTROLS).map(({ element, box }) => ({ name: nameOf(element), box }));
  const snapshot = { controls, covers: onScreen(COVERS), replacedAt: Infinity };
  const sameCovers = snapshot.covers.every(({ element }, index) => element === shown?.covers[index]?.element);
  if (sameCovers && JSON.stringify(snapshot) === JSON.stringify(shown)) return;
  if (shown) shown.replacedAt = performance.now();
  snapshots.unshift(snapshot);
  snapshots.splice(SNAPSHOTS_KEPT);
  // Things may still be sliding into place.
  scheduleSnapshot();
}

function scheduleSnapshot() {
  if (!snapshotPending) requestAnimationFrame(takeSnapshot);
  snapshotPending = true;
}

/** @type {(box: DOMRect, point: Point) => boolean} */
const contains = (box, { x, y }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** @param {MouseEvent} event */
function targetOf({ target, clientX, clientY }) {
  const element = /** @type {Element} */ (target).closest(CONTROLS);
  if (!element) return { element, control: null, point: { x: clientX, y: clientY } };
  const box = element.getBoundingClientRect();
  // A phone gives a near miss to the closest control.
  const x = Math.min(Math.max(clientX, box.left + 2), box.right - 2);
  const y = Math.min(Math.max(clientY, box.top + 2), box.bottom - 2);
  return { element, control: { name: nameOf(element), box }, point: { x, y } };
}

/** @type {(event: MouseEvent, since: number) => boolean} Whether something else was under the finger since then. */
function targetChanged(event, since) {
  const { control, point } = targetOf(event);
  takeSnapshot();
  /** @param {Snapshot} view */
  const coversOf = ({ covers }) => covers.filter(({ box }) => contains(box, point)).map(({ element }) => element);
  const covers = coversOf(snapshots[0]);
  return snapshots.slice(1).some((snapshot) => {
    if (snapshot.replacedAt < since) return false;
    const earlier = coversOf(snapshot);
    if (earlier.length !== covers.length || earlier.some((cover) => !covers.includes(cover))) return true;
    return (
      control !== null && !snapshot.controls.some(({ name, box }) => name === control.name && contains(box, point))
    );
  });
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click from a key or a screen reader has no `detail`, and the one that a label passes on has no press of its own.
  const since = event.detail && pressedAt !== null ? pressedAt - REACTION_MS : null;
  pressedAt = null;
  if (since === null) return;
  const { element, control, point } = targetOf(event);
  const again = lastTap && lastTap.at > since && lastTap.control.name === control?.name;
  const doubled = again && lastTap && contains(lastTap.control.box, point) && !element?.matches('.repeats');
  if (doubled || targetChanged(event, since)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastTap = control && { control, at: event.timeStamp };
  }
}

/** Starts the guard. A control that is meant to be tapped repeatedly needs the class `repeats`. */
export function guardTaps() {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(scheduleSnapshot).observe(document.documentElement, everything);
  for (const type of ['scroll', 'load', 'animationend']) document.addEventListener(type, scheduleSnapshot, true);
  addEventListener('resize', scheduleSnapshot);
  addEventListener('pointerdown', ({ timeStamp }) => (pressedAt = timeStamp), true);
  // A field takes the focus, and a menu opens, before the click.
  addEventListener(
    'mousedown',
    (event) => pressedAt !== null && targetChanged(event, pressedAt - REACTION_MS) && event.preventDefault(),
    true,
  );
  addEventListener('click', onClick, true);
}
