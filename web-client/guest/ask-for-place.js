// "That's me": lets a guest whose phone has forgotten them ask the host for their place. It also lets a guest take back
// a place that the host gave to someone else.
import { getSaved } from '../app/device.js';
import { closeSheet, el } from '../app/dom.js';
import { t } from '../app/text.js';
import { guestName } from '../event/words.js';
import { ask } from '../net/session.js';
import { openSheet } from '../app/sheet.js';

/** @import { HostedEvent } from '../types.js' */

/** @param {string} event */
export function askForPlace(event) {
  const input = el('input', {
    required: true,
    pattern: '.*\\S.*',
    autocomplete: 'given-name',
    value: getSaved('name'),
  });
  const form = el(
    'form',
    'guest-form',
    el('label', {}, t('asking.name'), input),
    el('button', 'button main', t('asking.ask')),
  );
  form.onsubmit = async (submission) => {
    submission.preventDefault();
    if (await ask('ask_for_place', { event, name: input.value })) closeSheet();
  };
  openSheet(t('action.thatsMe'), () => [
    el('p', {}, t('asking.place')),
    form,
    el('a', { class: 'text-button', href: 'me' }, t('asking.key')),
  ]);
}

/**
 * The tone, title and text of a notice about the guest's request. Null if there is none, or the card already says it.
 * @type {(event: HostedEvent) => string[] | null}
 */
export function requestNotice({ request, you }) {
  if (request?.state === 'declined') return ['trouble', t('asking.refused'), t('asking.refused.text')];
  return request && you ? ['', t('asking.waiting', { number: request.request }), t('asking.waiting.text')] : null;
}

/**
 * The step for someone who is waiting for a place or has lost theirs. Null for anyone else.
 * @type {(event: HostedEvent) => import('./next-step.js').Step | null}
 */
export function stepWithoutPlace({ event, request, reclaim }) {
  if (reclaim) {
    return {
      mood: 'rest',
      heading: t('asking.displaced'),
      text: t('asking.displaced.text', { name: guestName(reclaim) }),
      actions: [{ label: t('asking.reclaim'), act: () => ask('reclaim_place', { event }), main: true }],
    };
  }
  if (request?.state !== 'open') return null;
  return { mood: 'wait', heading: t('asking.waiting', { number: request.request }), text: t('asking.waiting.text') };
}
