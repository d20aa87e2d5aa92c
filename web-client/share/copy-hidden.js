// Copies a secret link without putting it on the screen.
import { copy, linkField } from './link.js';

/** @type {(url: string, from: HTMLElement) => Promise<void>} */
export async function copyHidden(url, from) {
  const input = linkField(url);
  input.className = 'unseen';
  from.after(input);
  await copy(input);
  input.remove();
  from.focus();
}
