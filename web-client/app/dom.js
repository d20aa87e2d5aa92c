// Helpers that build and update elements. Strings only ever become text nodes, so nobody's name can become markup.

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

/**
 * A symbol button that may be tapped several times in a row.
 * @type {typeof symbolButton}
 */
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
const lastInputs = new WeakMap();

/**
 * Rebuilds `parent` only if `inputs` have changed, because rebuilding interrupts taps and typing. Keeps the focus
 * nearby, and gives whether it rebuilt.
 * @param {Element} parent
 * @param {unknown} inputs
 * @param {() => Child[]} build
 */
export function redraw(parent, inputs, build) {
  const key = JSON.stringify(inputs);
  if (lastInputs.get(parent) === key) return false;
  lastInputs.set(parent, key);
  const { activeElement } = document;
  const focused = parent !== activeElement && parent.contains(activeElement) && activeElement;
  fill(parent, build());
  if (focused) {
    const same = controlsIn(parent).find((control) => control.textContent === focused.textContent);
    (same ?? /** @type {HTMLElement | null} */ (parent.closest('[tabindex]')))?.focus({ preventScroll: true });
  }
  return true;
}

// These are here because a first game does not load sheet.js.
export const sheetIsOpen = () => document.querySelector('.sheet') !== null;
export const closeSheet = () => void document.querySelector('.sheet')?.dispatchEvent(new Event('close'));
