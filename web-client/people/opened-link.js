// Opening a device link or a recovery link. Nothing changes until the person confirms.
import { button, el, redraw } from '../app/dom.js';
import { explain, noticePage, toast } from '../app/notices.js';
import { go } from '../app/router.js';
import { t } from '../app/text.js';
import { claimDesks } from '../host/desk-secrets.js';
import { isTemporary } from '../net/live-table.js';
import { connection, session } from '../net/session.js';
import { isPage } from '../pages.js';
import { deviceLabel, matchingCode } from './device-labels.js';

/** @import { Message } from '../types.js' @typedef {{key: string, then: string | null}} Opened */

/** The other device confirms in its own time, and may be connected to another node. */
const ASK_AGAIN_MS = 2000;

/** @type {(preview: Message<'key_preview'>, confirm: (() => unknown) | null) => HTMLElement} */
function previewPage({ kind, name, code }, confirm) {
  const isLink = kind === 'link';
  const page = noticePage(
    t(isLink ? 'joining.link' : 'joining.recovery'),
    name ? t('joining.named', { name }) : t('joining.nameless'),
  );
  page.classList.add('joining');
  const home = /** @type {HTMLElement} */ (page.lastElementChild);
  home.textContent = t('action.cancel');
  if (isLink) home.before(el('p', {}, t('joining.compare')), matchingCode(code ?? ''));
  home.before(
    el('p', 'warning', t('joining.warning')),
    confirm
      ? button(t(isLink ? 'joining.confirm.link' : 'joining.confirm.recovery'), confirm, 'button main')
      : el('p', { role: 'status' }, t('joining.waiting')),
  );
  return page;
}

/** @type {(main: HTMLElement, opened: Opened, until: AbortSignal) => void} */
export function showOpenedLink(main, { key, then }, until) {
  /** @type {string | null} Who this device was when its person confirmed. */
  let confirmedAs = null;
  let timer = 0;

  function finish() {
    go(then && isPage(then) ? then : '', { replace: true });
    toast(t('joining.done'));
  }

  /** @type {(title: string, text: string) => unknown} */
  const say = (title, text) => redraw(main, [title, text], () => [noticePage(title, text)]);

  async function confirm() {
    confirmedAs = session.player;
    // A secret that is only in this browser would not reach the person's other devices.
    await claimDesks();
    await tryKey();
  }

  async function tryKey() {
    const answer = await connection.request('use_key', { key, label: deviceLabel(), confirm: confirmedAs !== null });
    clearTimeout(timer);
    if (until.aborted) return;
    // The answer that said so may have been lost.
    const isDone = confirmedAs !== null && confirmedAs !== session.player;
    if (answer.type === 'linked' || (answer.type === 'error' && answer.reason === 'already_you') || isDone)
      return finish();
    if (answer.type === 'key_preview') {
      const waits = confirmedAs !== null && answer.kind === 'link';
      redraw(main, [answer.code, answer.name, waits], () => [previewPage(answer, waits ? null : confirm)]);
      if (answer.approved) return;
    } else if (answer.code !== 'offline' && (answer.reason === 'devices' || !isTemporary(answer))) {
      const isBad = answer.code === 'bad_pass' || answer.code === 'bad_request';
      return void say(t('joining.failed'), isBad ? t('joining.badKey') : explain(answer));
    } else if (!main.querySelector('.joining')) {
      say(t('loading.busy'), explain(answer));
    }
    timer = setTimeout(tryKey, ASK_AGAIN_MS);
  }

  until.addEventListener('abort', () => clearTimeout(timer));
  say(t('loading.busy'), '');
  tryKey();
}
