// Table talk: reactions from anyone, and short messages between the players.
import { button, closeSheet, el } from '../app/dom.js';
import { t } from '../app/text.js';
import { talkLine } from '../table/incoming-talk.js';
import { settingSwitch } from './settings.js';

const REACTIONS = /** @type {const} */ (['hello', 'good_luck', 'nice_move', 'oops', 'thanks', 'good_game']);

/** @param {import('../table/view.js').TableView} view */
function messageForm(view) {
  const label = t('talk.message');
  const input = el('input', {
    maxlength: '140',
    autocomplete: 'off',
    enterkeyhint: 'send',
    placeholder: label,
    'aria-label': label,
  });
  const form = el('form', 'inline-form', input, el('button', 'button main', t('talk.send')));
  form.onsubmit = async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = '';
    // What could not be sent is given back.
    if (text && !(await view.ask('say', { text }))) input.value ||= text;
  };
  return form;
}

/** @type {import('../table/panel-controls.js').Panel['build']} */
export function build(view, until) {
  const log = el('div', { class: 'talk-log', role: 'log', tabindex: '0', 'aria-label': t('panel.talk') });
  const listed = new Set();
  view.follow(() => {
    for (const talk of view.talk.filter((each) => !listed.has(each))) {
      listed.add(talk);
      log.append(el('p', {}, talkLine(view.table, talk)));
      requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
    }
  }, until);

  const reactions = REACTIONS.map((reaction) =>
    button(t(`reaction.${reaction}`), () => {
      closeSheet();
      return view.ask('react', { reaction });
    }),
  );
  return [log, el('div', 'choices', ...reactions), view.table.you && messageForm(view), settingSwitch('muted')];
}
