// The page that creates an evening. Only the title is required, and the settings can be changed later at the desk.
import { el } from '../app/dom.js';
import { eventPath, go } from '../app/router.js';
import { t } from '../app/text.js';
import { creationForm } from './creation-form.js';
import { saveDesk } from './desk-secrets.js';
import { earlierEvenings } from './earlier-evenings.js';
import { request } from './request.js';

/** @type {(main: HTMLElement, route: unknown, until: AbortSignal) => void} */
export function showSetup(main, _, until) {
  document.title = t('title', { status: t('setup.title') });

  /** @type {Parameters<typeof creationForm>[0]['create']} */
  async function create(fields) {
    const answer = await request('create_event', fields);
    if (answer.type === 'error') return answer;
    saveDesk({ code: answer.event, title: answer.title, secret: answer.host_secret ?? '' });
    if (!until.aborted) go(eventPath(answer.event, 'host'));
  }

  main.append(
    el(
      'div',
      'host-setup',
      el('header', {}, el('a', { class: 'host-brand', href: './' }, t('brand')), el('h1', {}, t('setup.title'))),
      el('p', 'quiet', t('setup.lead')),
      earlierEvenings(until),
      creationForm({ create }, until),
    ),
  );
}
