// Pieces that the family's pages and the record page share.
import { el } from '../app/dom.js';
import { noticePage } from '../app/notices.js';
import { sayWhenOffline } from '../app/offline-notice.js';
import { t } from '../app/text.js';
import { connection, session } from '../net/session.js';

/** The way home, and to anywhere else. @param {import('../app/dom.js').Child[]} others */
export const topBar = (...others) =>
  el('nav', 'family-top', el('a', { class: 'family-brand', href: './' }, t('brand')), ...others);

/** Too long to read across a phone with the usual margins. @param {import('../types.js').Geometry} board */
export const isLong = ({ columns }) => columns > 8;

/**
 * Calls `show` once the server has said which games it offers. From then on, a lost connection is told in the top bar.
 * @type {(main: HTMLElement, until: AbortSignal, show: () => void) => void}
 */
export function whenWelcomed(main, until, show) {
  function begin() {
    sayWhenOffline(until);
    show();
  }
  if (session.games.length) return begin();
  const waiting = new AbortController();
  until.addEventListener('abort', () => waiting.abort());
  const sayLost = () => main.replaceChildren(noticePage(t('status.reconnecting'), t('loading.unreachable')));
  connection.lost.listen(sayLost, waiting.signal);
  connection.resumed.listen(() => {
    waiting.abort();
    main.replaceChildren();
    begin();
  }, waiting.signal);
}
