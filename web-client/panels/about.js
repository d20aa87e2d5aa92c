// The sheet "What are we playing?", which tells where the game comes from.
import { el } from '../app/dom.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';

const TOPICS = /** @type {const} */ (['family', 'kalah', 'others', 'gesture', 'room', 'why']);

export function openAbout() {
  const sections = TOPICS.map((topic) =>
    el('section', {}, el('h3', {}, t(`about.${topic}.title`)), el('p', {}, t(`about.${topic}.text`))),
  );
  sections.splice(TOPICS.indexOf('others') + 1, 0, el('a', { class: 'button', href: 'games' }, t('about.meet')));
  openSheet(t('about.title'), () => sections);
}
