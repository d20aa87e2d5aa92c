// The page that creates an evening. Only the title is required, and the settings can be changed later at the desk.
import { el, setText } from '../app/dom.js';
import { eventPath, go } from '../app/router.js';
import { t } from '../app/text.js';
import { connection, session } from '../net/session.js';
import { saveDesk } from './desk-secrets.js';
import { earlierEvenings } from './earlier-evenings.js';
import { form, stackedField, withHint } from './elements.js';
import { request } from './request.js';
import { focusSetting, newEveningForm } from './settings/new-evening.js';
import { explainToHost } from './words.js';

/** @type {(main: HTMLElement, route: unknown, until: AbortSignal) => void} */
export function showSetup(main, _, until) {
  document.title = t('title', { status: t('setup.title') });
  const submit = el('button', 'button main large');
  const settings = newEveningForm({
    changed: ({ starts_ms }) => setText(submit, t(starts_ms ? 'setup.schedule' : 'setup.create')),
  });
  const key = el('input', { type: 'password', autocomplete: 'off' });
  const keyField = withHint(stackedField(t('setup.key'), key), t('setup.key.hint'));
  const error = el('p', { class: 'host-error', role: 'alert' });

  async function create() {
    const chosen = settings.read();
    if (!chosen) return;
    setText(error, '');
    const answer = await request('create_event', { ...chosen, key: key.value.trim() || undefined });
    if (answer.type === 'error') {
      setText(error, explainToHost(answer));
      if (answer.reason === 'event_key') focusSetting(keyField);
      return;
    }
    saveDesk({ code: answer.event, title: answer.title, secret: answer.host_secret ?? '' });
    if (!until.aborted) go(eventPath(answer.event, 'host'));
  }

  function onConnected() {
    keyField.hidden = !session.needsEventKey;
    setText(error, '');
    settings.draw();
  }
  connection.resumed.listen(onConnected, until);
  connection.lost.listen(() => setText(error, t('loading.unreachable')), until);
  onConnected();

  main.append(
    el(
      'div',
      'host-setup',
      el('header', {}, el('a', { class: 'host-brand', href: './' }, t('brand')), el('h1', {}, t('setup.title'))),
      el('p', 'quiet', t('setup.lead')),
      earlierEvenings(until),
      form('host-stack', create, settings.title, keyField, ...settings.fields, el('div', 'host-submit', error, submit)),
    ),
  );
}
