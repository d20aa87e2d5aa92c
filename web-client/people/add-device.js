// Adding a device, as the one that already has the games sees it.
import { button, closeSheet, el, fill } from '../app/dom.js';
import { toast } from '../app/notices.js';
import { t } from '../app/text.js';
import { claimDesks } from '../host/desk-secrets.js';
import { ask, connection } from '../net/session.js';
import { expiryNote } from '../share/expiry-note.js';
import { openSheet } from '../app/sheet.js';
import { shareLink } from '../share/link.js';
import { deviceLabel, matchingCode } from './device-labels.js';

/** @type {(waiting: import('../types.js').Message<'device_waiting'>) => HTMLElement} */
function waitingDevice({ device, label, code }) {
  async function approve() {
    if (await ask('approve_device', { device })) match.replaceWith(el('p', { role: 'status' }, t('adding.approved')));
  }
  const match = button(t('adding.match'), approve, 'button main');
  return el('div', 'waiting-device', el('bdi', 'quiet', label), matchingCode(code), match);
}

/**
 * @param {string} title
 * @param {AbortSignal} until
 * @param {string} [path] The page that the new device then goes to.
 */
export async function addDevice(title, until, path) {
  await claimDesks();
  const made = await ask('make_device_link', { label: deviceLabel() });
  if (!made || until.aborted) return;
  // After the #, the key reaches no server's or proxy's log.
  const link = `me#${new URLSearchParams({ link: made.key, ...(path && { then: path }) })}`;
  const body = el(
    'div',
    { class: 'people-stack', 'aria-live': 'polite' },
    el('p', {}, t('adding.text')),
    shareLink(link),
    expiryNote(made),
  );
  /** @type {Set<string>} Whoever else has seen the link may ask too, so each device has its own code and button. */
  const waiting = new Set();
  openSheet(title, (closed) => {
    connection.received.listen((message) => {
      if (message.type === 'device_added') {
        closeSheet();
        toast(t('adding.done'));
      } else if (message.type === 'device_waiting' && !waiting.has(message.device)) {
        if (!waiting.size) fill(body, [el('p', {}, t('adding.compare'))]);
        waiting.add(message.device);
        body.append(waitingDevice(message));
      }
    }, closed);
    return [body];
  });
}
