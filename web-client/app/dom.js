// Building elements. Strings only ever become text nodes, so nobody's name can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Record<string, string | boolean>} [attributes] A string is the class.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === 'string' ? { class: attributes } : attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? '' : value);
  }
  fill(element, children);
  return element;
}

/** @type {(parent: Element, children: Child[]) => void} */
export const fill = (parent, children) => parent.replaceChildren(...children.flatMap((child) => child || []));

/**
 * A button that ignores further taps until its action has finished.
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action, style = 'button') {
  const element = el('button', { type: 'button', class: style }, label);
  element.onclick = async () => {
    if (element.hasAttribute('aria-busy')) return;
    element.setAttribute('aria-busy', 'true');
    try {
      await action();
    } finally {
      element.removeAttribute('aria-busy');
    }
  };
  return element;
}

/** @type {(symbol: string, label: string, action: () => unknown) => HTMLButtonElement} */
export function symbolButton(symbol, label, action) {
  const element = button(symbol, action, 'button symbol');
  element.setAttribute('aria-label', label);
  return element;
}

/** One that may be tapped several times running. @type {typeof symbolButton} */
export function stepButton(symbol, label, action) {
  const element = symbolButton(symbol, label, action);
  element.classList.add('repeats');
  return element;
}

/** @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(parent: Element) => HTMLElement[]} */
export const controlsIn = (parent) =>
  [
    .../** @type {NodeListOf<HTMLElement>} */ (
      parent.querySelectorAll('a, button, input, select, textarea, summary, [tabindex="0"]')
    ),
  ].filter((control) => control.offsetParent);

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds `parent` only when `facts` have changed, since that interrupts taps and typing. Keeps the focus nearby.
 * @param {Element} parent
 * @param {unknown} facts
 * @param {() => Child[]} build
 */
export function redraw(parent, facts, build) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(parent) === key) return false;
  drawnFrom.set(parent, key);
  const { activeElement } = document;
  const focused = parent !== activeElement && parent.contains(activeElement) && activeElement;
  fill(parent, build());
  if (focused) {
    const same = controlsIn(parent).find((control) => control.textContent === focused.textContent);
    (same ?? /** @type {HTMLElement | null} */ (parent.closest('[tabindex]')))?.focus({ preventScroll: true });
  }
  return true;
}

// Here rather than in panels/sheet.js, which a first game does not load.
export const sheetIsOpen = () => document.querySelector('.sheet') !== null;
export const closeSheet = () => void document.querySelector('.sheet')?.dispatchEvent(new Event('close'));
