// The Talk panel: reactions from anyone, and short messages between the players.
import { button, closeSheet, el } from '../app/dom.js';
import { inlineForm } from '../app/fields.js';
import { t } from '../app/text.js';
import { talkLine } from '../table/incoming-talk.js';
import { settingSwitch } from './settings.js';

const REACTIONS = /** @type {const} */ (['hello', 'good_luck', 'nice_move', 'oops', 'thanks', 'good_game']);

/** @param {import('../table/view.js').TableView} view */
function messageForm(view) {
  const attributes = { maxlength: '140', enterkeyhint: 'send' };
  return inlineForm(t('talk.message'), attributes, el('button', 'button main', t('talk.send')), async (input) => {
    const text = input.value.trim();
    input.value = '';
    // If the message could not be sent, put it back in the box.
    if (text && !(await view.ask('say', { text }))) input.value ||= text;
  });
}

/** @type {import('../table/panel-controls.js').Panel['build']} */
export function build(view, until) {
  const log = el('div', { class: 'talk-log', role: 'log', tabindex: '0', 'aria-label': t('panel.talk') });
  const shown = new Set();
  view.follow(() => {
    for (const talk of view.talk.filter((each) => !shown.has(each))) {
      shown.add(talk);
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
