// The page that creates an evening. Only the title is required, and the settings can be changed later at the desk.
import { el, setText } from '../app/dom.js';
import { eventPath, go } from '../app/router.js';
import { t } from '../app/text.js';
import { connection, session } from '../net/session.js';
import { saveDesk } from './desk-secrets.js';
import { earlierEvenings } from './earlier-evenings.js';
import { foldedSection, form, stackedField, withHint } from './elements.js';
import { request } from './request.js';
import { SETTING_KEYS, SETTINGS, SETUP_SECTIONS } from './settings/definitions.js';
import { settingsForm } from './settings/form.js';
import { explainToHost } from './words.js';

/**
 * Reveals a setting that needs correcting, and focuses it.
 * @param {HTMLElement} setting
 */
function focusSetting(setting) {
  setting.closest('details')?.setAttribute('open', '');
  /** @type {HTMLElement | null} */ (setting.querySelector('input, textarea'))?.focus();
}

/** @type {(main: HTMLElement, route: unknown, until: AbortSignal) => void} */
export function showSetup(main, _, until) {
  document.title = t('title', { status: t('setup.title') });
  const settings = Object.fromEntries(SETTING_KEYS.map((name) => [name, SETTINGS[name].initial]));
  const controls = settingsForm((change, done) => {
    done();
    controls.show(Object.assign(settings, change));
  });
  const key = el('input', { type: 'password', autocomplete: 'off' });
  const keyField = withHint(stackedField(t('setup.key'), key), t('setup.key.hint'));
  const error = el('p', { class: 'host-error', role: 'alert' });

  async function create() {
    const invalid = SETTING_KEYS.find((each) => !controls.read(each));
    if (invalid) return focusSetting(controls.fields(invalid)[0]);
    const chosen = Object.assign({}, ...SETTING_KEYS.map((each) => controls.read(each)));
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
    controls.show(settings);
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
      form(
        'host-stack',
        create,
        ...controls.fields('title'),
        keyField,
        ...controls.fields(...SETUP_SECTIONS.main),
        foldedSection(t('setup.more'), ...controls.fields(...SETUP_SECTIONS.tables, ...SETUP_SECTIONS.guests)),
        el('div', 'host-submit', error, el('button', 'button main large', t('setup.create'))),
      ),
    ),
  );
}
