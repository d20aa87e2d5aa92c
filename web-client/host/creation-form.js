// The form that sends a new evening's settings to the server, with the key for hosting if the server asks for one.
import { el, setText } from '../app/dom.js';
import { t } from '../app/text.js';
import { connection, session } from '../net/session.js';
import { form, stackedField, withHint } from './elements.js';
import { focusSetting, newEveningForm } from './settings/new-evening.js';
import { explainToHost } from './words.js';

/** @import { Child } from '../app/dom.js' @import { Refusal, Settings } from '../types.js' */

/**
 * @param {object} options
 * @param {(fields: Settings & {key?: string}) => Promise<Refusal | void>} options.create
 * @param {Settings} [options.from] The settings of the evening that is being run again, which makes this one a club's.
 * @param {Child[]} [options.extras] Further fields, which go near the top.
 * @param {AbortSignal} until
 */
export function creationForm({ create, from, extras = [] }, until) {
  const submit = el('button', 'button main large');
  const settings = newEveningForm({
    from,
    inClub: Boolean(from),
    changed: ({ starts_ms }) => setText(submit, t(starts_ms ? 'setup.schedule' : 'setup.create')),
  });
  const key = el('input', { type: 'password', autocomplete: 'off' });
  const keyField = withHint(stackedField(t('setup.key'), key), t('setup.key.hint'));
  const error = el('p', { class: 'host-error', role: 'alert' });

  async function send() {
    const chosen = settings.read();
    if (!chosen) return;
    setText(error, '');
    const refusal = await create({ ...chosen, key: key.value.trim() || undefined });
    if (!refusal) return;
    setText(error, explainToHost(refusal));
    if (refusal.reason === 'event_key') focusSetting(keyField);
  }

  function onConnected() {
    keyField.hidden = !session.needsEventKey;
    setText(error, '');
    settings.draw();
  }
  connection.resumed.listen(onConnected, until);
  connection.lost.listen(() => setText(error, t('loading.unreachable')), until);
  onConnected();

  // The date is what a host most often changes in an evening that is run again.
  const first = from ? settings.start : [];
  const fields = [...first, ...extras, ...settings.fields.filter((field) => !first.includes(field))];
  return form('host-stack', send, settings.title, keyField, ...fields, el('div', 'host-submit', error, submit));
}
