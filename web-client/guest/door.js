// The way in: a name and one button, or the reason why there is none.
import { kept } from '../app/device.js';
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import { termsOf } from '../event/words.js';

/**
 * Made once for a page, so that nothing interrupts the typing.
 * @param {import('./evening.js').Evening} evening
 */
export function nameForm(evening) {
  const input = el('input', {
    required: true,
    pattern: '.*\\S.*',
    autocomplete: 'given-name',
    autocapitalize: 'words',
    enterkeyhint: 'go',
    value: kept('name'),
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
    await evening.join({ name: input.value });
    join.removeAttribute('aria-busy');
  };
  return form;
}

/** @param {import('../event/types.js').HostedEvent} event */
export const doorIsOpen = ({ phase, locked }) => phase !== 'ended' && !locked;

/**
 * @param {import('../event/types.js').HostedEvent} event
 * @returns {import('./steps.js').Step}
 */
export function doorStep(event) {
  if (doorIsOpen(event)) return { mood: 'rest', above: termsOf(event), heading: t('door.open'), text: event.welcome };
  const why = event.phase === 'ended' ? 'ended' : 'locked';
  return { mood: 'rest', heading: t(`door.${why}`), text: t(`door.${why}.text`) };
}
