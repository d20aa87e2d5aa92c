// The top bar and the wait for the server's welcome, which the pages about games, records and puzzles share.
import { el } from '../app/dom.js';
import { noticePage } from '../app/notices.js';
import { sayWhenOffline } from '../app/offline-notice.js';
import { t } from '../app/text.js';
import { connection, session } from '../net/session.js';

/** A link to the home page, followed by any others. @param {import('../app/dom.js').Child[]} others */
export const topBar = (...others) =>
  el('nav', 'family-top', el('a', { class: 'family-brand', href: './' }, t('brand')), ...others);

/** Whether a board is too long to read across a phone with the usual margins. @param {import('../types.js').Geometry} board */
export const isLong = ({ columns }) => columns > 8;

/**
 * Calls `show` once the server has said which games it offers. From then on, the top bar reports a lost connection.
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
