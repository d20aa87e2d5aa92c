// The lists on the home page: the person's own evenings, tables with a free seat, and games to watch. It asks for them,
// and loads list-rows.js and own-games.js to draw them once there are any.
import { keepTicking } from '../app/device.js';
import { el } from '../app/dom.js';
import { load } from '../app/on-demand.js';
import { t } from '../app/text.js';
import { connection } from '../net/session.js';

const REFRESH_MS = 5000;

/**
 * Gives the list that goes at the top of the page, which is of the games that wait for this person, and then the rest.
 * @param {HTMLElement} board The page's picture, over which a listed game is shown.
 * @param {AbortSignal} until
 */
export function tableLists(board, until) {
  const [waiting, evenings, own, others] = [el('div', 'table-lists'), el('div'), el('div'), el('div')];
  const element = el('div', 'table-lists', evenings, own, others);
  /** @type {Promise<ReturnType<typeof import('./own-games.js').ownGames> | undefined> | undefined} */
  let ownGames;
  /** @type {Promise<ReturnType<typeof import('./live-game.js').liveGame> | undefined> | undefined} */
  let liveGame;
  /** @type {Promise<typeof import('./list-rows.js') | null> | undefined} */
  let rows;
  /** @type {Promise<void> | undefined} */
  let offered;
  async function offerRecovery() {
    const loaded = await load(import('../people/recovery.js'));
    if (loaded) element.after(loaded.recoveryOffer(t('recovery.offer.player'), until));
  }
  async function refresh() {
    if (!connection.online || document.hidden) return;
    const lists = await connection.request('list_tables');
    if (lists.type !== 'tables') return;
    const played = lists.mine.some(({ ply }) => ply > 0);
    if (played || lists.events.length || lists.desks.length) offered ??= offerRecovery();
    const [open, listed] = [lists.open, lists.public].map((tables) => tables.filter(({ you }) => !you));
    if ([lists.desks, lists.events, open, listed].some(({ length }) => length)) rows ??= load(import('./list-rows.js'));
    rows?.then((loaded) => {
      loaded?.drawEvenings(evenings, lists);
      loaded?.drawOthersTables(others, open, listed);
    });
    if (listed.length) liveGame ??= load(import('./live-game.js')).then((loaded) => loaded?.liveGame(board, until));
    liveGame?.then((show) => show?.(listed));
    if (lists.mine.length || lists.invitations.length)
      ownGames ??= load(import('./own-games.js')).then((loaded) => loaded?.ownGames(waiting, own, until));
    (await ownGames)?.(lists);
  }
  keepTicking(refresh, until, REFRESH_MS);
  connection.resumed.listen(refresh, until);
  refresh();
  return [waiting, element];
}
