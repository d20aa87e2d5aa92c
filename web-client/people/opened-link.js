// The page shown when a device link or a recovery link is opened. Nothing changes until the person confirms.
import { button, el, redraw } from '../app/dom.js';
import { explain, noticePage, toast } from '../app/notices.js';
import { go } from '../app/router.js';
import { t } from '../app/text.js';
import { claimDesks } from '../host/desk-secrets.js';
import { isTemporary } from '../net/live-table.js';
import { connection, session } from '../net/session.js';
import { isPage } from '../pages.js';
import { deviceLabel, matchingCode } from './device-labels.js';

/**
 * @import { Message } from '../types.js'
 * @typedef {{key: string, then: string | null}} Opened
 */

/** This page polls, because the other device approves in its own time and may be connected to another node. */
const POLL_MS = 2000;

/** @type {(preview: Message<'key_preview'>, confirm: (() => unknown) | null) => HTMLElement} */
function previewPage({ kind, name, code }, confirm) {
  const isLink = kind === 'link';
  const children = [
    isLink && el('p', {}, t('joining.compare')),
    isLink && code && matchingCode(code),
    el('p', 'warning', t('joining.warning')),
    confirm
      ? button(t(`joining.confirm.${kind}`), confirm, 'button main')
      : el('p', { role: 'status' }, t('joining.waiting')),
  ];
  const text = name ? t('joining.named', { name }) : t('joining.nameless');
  const page = noticePage(t(`joining.${kind}`), text, children, t('action.cancel'));
  page.classList.add('joining');
  return page;
}

/** @type {(main: HTMLElement, opened: Opened, until: AbortSignal) => void} */
export function showOpenedLink(main, { key, then }, until) {
  /** @type {string | null} This device's player id at the moment when its person confirmed. */
  let confirmedAs = null;
  let timer = 0;

  function finish() {
    go(then && isPage(then) ? then : '', { replace: true });
    toast(t('joining.done'));
  }

  /** @type {(title: string, text: string) => unknown} */
  const showNotice = (title, text) => redraw(main, [title, text], () => [noticePage(title, text)]);

  async function confirm() {
    confirmedAs = session.player;
    // Claim this browser's desks first. Their secrets would not reach the person's other devices.
    await claimDesks();
    await tryKey();
  }

  async function tryKey() {
    const answer = await connection.request('use_key', { key, label: deviceLabel(), confirm: confirmedAs !== null });
    clearTimeout(timer);
    if (until.aborted) return;
    // If the player id has changed, the link worked, even if its answer was lost.
    const isDone = confirmedAs !== null && confirmedAs !== session.player;
    if (answer.type === 'linked' || (answer.type === 'error' && answer.reason === 'already_you') || isDone)
      return finish();
    if (answer.type === 'key_preview') {
      const waits = confirmedAs !== null && answer.kind === 'link';
      redraw(main, [answer.code, answer.name, waits], () => [previewPage(answer, waits ? null : confirm)]);
      if (answer.approved) return;
    } else if (answer.code !== 'offline' && (answer.reason === 'devices' || !isTemporary(answer))) {
      const isBad = answer.code === 'bad_pass' || answer.code === 'bad_request';
      return void showNotice(t('joining.failed'), isBad ? t('joining.badKey') : explain(answer));
    } else if (!main.querySelector('.joining')) {
      showNotice(t('loading.busy'), explain(answer));
    }
    timer = setTimeout(tryKey, POLL_MS);
  }

  until.addEventListener('abort', () => clearTimeout(timer));
  showNotice(t('loading.busy'), '');
  tryKey();
}
