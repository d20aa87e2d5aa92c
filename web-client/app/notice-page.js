// A whole page with one thing to say.
import { el } from './dom.js';
import { t } from './text.js';

/** @type {(title: string, text: string) => HTMLElement} */
export function noticePage(title, text) {
  document.title = t('title', { status: title });
  const home = el('a', { class: 'button', href: './' }, t('action.home'));
  return el(
    'div',
    'notice-page',
    el('img', { src: 'assets/images/icon.svg', alt: '' }),
    el('h1', {}, title),
    text && el('p', 'quiet', text),
    home,
  );
}
