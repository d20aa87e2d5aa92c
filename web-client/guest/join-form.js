// The way in: a name and one button, or the reason why there is none.
import { getSaved } from '../app/device.js';
import { button, closeSheet, el } from '../app/dom.js';
import { explain, toast } from '../app/notices.js';
import { t } from '../app/text.js';
import { termsOf } from '../event/words.js';
import { ask, connection, request } from '../net/session.js';
import { openSheet } from '../app/sheet.js';

/** @import { Evening } from './model.js' */

/**
 * A name that is on the list may be theirs or a namesake's, and only they know which.
 * @type {(evening: Evening, name: string) => void}
 */
function askWhoTheyAre(evening, name) {
  const thatsMe = async () => (await ask('ask_for_place', { event: evening.code, name })) && closeSheet();
  const someoneElse = async () => (await evening.join({ name, someone_else: true })) && closeSheet();
  openSheet(t('door.taken'), () => [
    el('p', {}, t('door.taken.text', { name })),
    button(t('action.thatsMe'), thatsMe, 'button main'),
    !evening.live.event?.locked && button(t('door.taken.other'), someoneElse),
  ]);
}

/** @type {(evening: Evening, name: string) => Promise<void>} */
async function joinAs(evening, name) {
  const { type, code, reason } = await request('join_event', { event: evening.code, name });
  if (reason === 'name_taken') askWhoTheyAre(evening, name);
  // Joining twice does no harm, so a request that crossed with a server's goodbye is sent again.
  else if (code === 'offline' && connection.handingOver) await evening.join({ name });
  else if (type === 'error') toast(explain({ code, reason }));
}

/**
 * Made once for a page, so that nothing interrupts the typing.
 * @param {Evening} evening
 */
export function nameForm(evening) {
  const input = el('input', {
    required: true,
    pattern: '.*\\S.*',
    autocomplete: 'given-name',
    autocapitalize: 'words',
    enterkeyhint: 'go',
    value: getSaved('name'),
  });
  const join = el('button', 'button main', t('door.join'));
  const form = el(
    'form',
    'guest-form',
    el('label', {}, t('name.label'), input),
    join,
    el('p', 'quiet', t('door.seen')),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (join.hasAttribute('aria-busy')) return;
    join.setAttribute('aria-busy', 'true');
    await joinAs(evening, input.value);
    join.removeAttribute('aria-busy');
  };
  return form;
}

/** @param {import('../event/types.js').HostedEvent} event */
export const doorIsOpen = ({ phase, locked, admits_listed }) => phase !== 'ended' && (!locked || admits_listed);

/**
 * @param {import('../event/types.js').HostedEvent} event
 * @returns {import('./next-step.js').Step}
 */
export function doorStep(event) {
  if (doorIsOpen(event)) {
    const caution = event.locked ? t('door.listed') : '';
    return { mood: 'rest', above: termsOf(event), heading: t('door.open'), text: event.welcome, caution };
  }
  const why = event.phase === 'ended' ? 'ended' : 'locked';
  return { mood: 'rest', heading: t(`door.${why}`), text: t(`door.${why}.text`) };
}
