// Small builders for the form fields, sections and links that the host's pages share.
import { el } from '../app/dom.js';

/** @import { Child } from '../app/dom.js' */

let hintCount = 0;

/**
 * Puts a line of explanation under a labelled control.
 * @type {(labelled: HTMLElement, hint?: string) => HTMLElement}
 */
export function withHint(labelled, hint) {
  const id = `hint-${++hintCount}`;
  if (hint) labelled.querySelector('input, select, textarea')?.setAttribute('aria-describedby', id);
  return el('div', 'host-setting', labelled, hint && el('p', { id, class: 'host-hint' }, hint));
}

/** A control as wide as the page, under its label. @type {(label: string, control: HTMLElement) => HTMLElement} */
export const stackedField = (label, control) => el('label', 'host-stacked', el('span', {}, label), control);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const section = (title, ...children) => el('section', 'host-section', el('h2', {}, title), ...children);

/** @type {(summary: string, ...children: Child[]) => HTMLDetailsElement} */
export const foldedSection = (summary, ...children) =>
  el('details', 'host-fold', el('summary', {}, summary), el('div', 'host-stack', ...children));

/**
 * A link that opens in a new tab, so that the desk stays open.
 * @type {(label: string, path: string) => HTMLElement}
 */
export const newTabLink = (label, path) => el('a', { class: 'button', href: path, target: '_blank' }, label);

/**
 * A form that ignores further submissions until `act` has finished.
 * @type {(style: string, act: () => unknown, ...children: Child[]) => HTMLFormElement}
 */
export function form(style, act, ...children) {
  const element = el('form', style, ...children);
  let busy = false;
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await act();
    } finally {
      busy = false;
    }
  };
  return element;
}
