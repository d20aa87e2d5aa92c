// Turns pointer and key events on a pit into two actions: pointing at it, and choosing it.

const LONG_PRESS_MS = 500;

/**
 * @param {HTMLElement} pit
 * @param {object} actions
 * @param {(pointed: boolean) => void} actions.point Called for hover, keyboard focus or a finger held down.
 * @param {() => void} actions.choose
 */
export function listenToPit(pit, { point, choose }) {
  /** @type {PointerEvent | null} */
  let press = null;
  let wasLongPress = false;
  pit.onpointerenter = () => point(true);
  pit.onpointerleave = () => point(false);
  pit.onpointerdown = (event) => (press = event);
  pit.onpointerup = ({ pointerType, timeStamp }) => {
    wasLongPress = pointerType === 'touch' && timeStamp - (press?.timeStamp ?? timeStamp) > LONG_PRESS_MS;
  };
  pit.onfocus = () => press || point(true);
  pit.onblur = () => {
    press = null;
    point(false);
  };
  // Holding Enter down would play one extra turn after another.
  pit.onkeydown = (event) => void (event.repeat && event.key === 'Enter' && event.preventDefault());
  pit.oncontextmenu = (event) => event.preventDefault();
  // A click without a pointer, from a key or a screen reader, has no `detail`.
  pit.onclick = ({ detail }) => void ((wasLongPress && detail) || choose());
}
