// Copies a link or a message without putting it on the screen.
import { copy, linkField } from './link.js';

/** @type {(text: string, from: HTMLElement, confirmation?: string) => Promise<void>} */
export async function copyHidden(text, from, confirmation) {
  const input = linkField(text);
  input.className = 'unseen';
  from.after(input);
  await copy(input, confirmation);
  input.remove();
  from.focus();
}
