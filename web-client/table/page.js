// The table page: puts its parts together and keeps them up to date.
import { deviceChanged, setSaved, getSaved } from '../app/device.js';
import { closeSheet, el, redraw, setText } from '../app/dom.js';
import { explain, noticePage } from '../app/notices.js';
import { go, tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { load } from '../app/on-demand.js';
import { connection } from '../net/session.js';
import { cardHolder } from './cards.js';
import { narrate, relayTalkAndRefusals } from './narrator.js';
import { panelControls } from './panel-controls.js';
import { playerBars } from './player-bars.js';
import { promptStrip } from './prompt.js';
import { TableBoard } from './table-board.js';
import { TableView } from './view.js';
import { botLevel, gameName, statusText } from './words.js';

const TICK_MS = 100;

/** @param {import('../types.js').Geometry} board */
const isPlain = ({ rows, stores, choices, may_stop }) => rows === 2 && stores === 'score' && !choices && !may_stop;

/** @param {TableView} view */
function assemble(view) {
  const board = new TableBoard(view);
  const [bars, prompt, card, panels] = [playerBars(view), promptStrip(view), cardHolder(view), panelControls(view)];
  const [game, audience] = [el('span'), el('span', 'audience')];
  const { atEvent: hosted } = view;
  const header =
    hosted?.header ??
    el('div', 'table-head', el('h1', {}, el('a', { href: './' }, t('brand'))), el('p', 'quiet', game, audience));
  const element = el(
    'div',
    hosted ? 'table-page event-table' : 'table-page',
    prompt.element,
    header,
    bars.far,
    board.element,
    bars.near,
    card.element,
    hosted?.topic,
    ...panels.elements,
  );
  const wider = view.advancedBoard?.extendPage(element, view, board);

  view.changed.listen(() => {
    const { table, live } = view;
    // Someone who is offered a seat would only be told of themselves.
    const watching = view.offeredSeat ? 0 : table.presence.watching;
    // The board goes first: the others wait for its stones to settle.
    for (const part of [board, bars, prompt, card, panels, wider]) part?.draw();
    board.cover(!card.element.hidden);
    setText(game, t('table.heading', { game: gameName(table.game), code: table.table }));
    setText(audience, watching ? t('table.watching', { count: watching }) : '');
    document.title = t('title', {
      status: live.current ? hosted?.headline || statusText(table, table.position.turn) : t('status.reconnecting'),
    });
  }, view.until);

  const ticker = setInterval(() => {
    bars.tick();
    prompt.draw();
  }, TICK_MS);
  view.until.addEventListener('abort', () => clearInterval(ticker));
  deviceChanged.listen(() => view.changed.emit(), view.until);
  relayTalkAndRefusals(view);
  const { opponent, status, you } = view.table;
  if (opponent === 'anyone' && status === 'waiting' && you)
    load(import('./matchmaking.js')).then((seeking) => seeking?.keepSeeking(view));
  return element;
}

/**
 * @param {HTMLElement} main
 * @param {import('../app/router.js').TableRoute} route
 * @param {AbortSignal} until
 */
export function showTable(main, route, until) {
  const view = new TableView(route, until);
  const { live } = view;
  /** @type {HTMLElement | undefined} */
  let page;
  let before = live.table;
  let unreachable = false;
  let eventAskedFor = false;
  let widerAskedFor = false;
  let coachAskedFor = false;
  let requestsAskedFor = false;

  /** @returns {[string, string] | null} */
  function notice() {
    const code = live.problem?.code;
    if (code === 'no_such_table' || code === 'bad_request')
      return [t('missing.table'), t('missing.tableText', { code: route.code })];
    if (live.problem?.reason === 'damaged') return [t('missing.damaged'), t('error.unavailable.damaged')];
    if (live.table && (!live.table.event || view.atEvent) && (!widerAskedFor || view.advancedBoard)) return null;
    if (live.problem) return [t('loading.busy'), explain({ code, reason: live.problem.reason })];
    return unreachable ? [t('status.reconnecting'), t('loading.unreachable')] : [t('loading.table'), ''];
  }

  async function bringInEvent() {
    eventAskedFor = true;
    const loaded = await load(import('../guest/at-table.js'));
    if (!loaded || until.aborted) return;
    view.atEvent = new loaded.AtTable(view);
    update();
  }

  async function bringInWider() {
    widerAskedFor = true;
    view.advancedBoard = await load(import('./advanced-board/index.js'));
    if (!until.aborted) update();
  }

  async function bringInCoach() {
    coachAskedFor = true;
    const loaded = await load(import('../coach/at-table.js'));
    if (!loaded || until.aborted) return;
    view.coach = new loaded.Coach(view);
    update();
  }

  async function bringInRequests() {
    requestsAskedFor = true;
    view.seatRequests = await load(import('./seat-requests.js'));
  }

  function update() {
    const { table } = live;
    if (table?.requests.length && !requestsAskedFor) bringInRequests();
    if (table && !isPlain(table.board) && !widerAskedFor) bringInWider();
    if (table?.event && !eventAskedFor) bringInEvent();
    if (table && (botLevel(table) || (table.help && table.status === 'playing')) && !coachAskedFor) bringInCoach();
    const words = notice();
    redraw(main, words, () => [words ? noticePage(...words) : (page ??= assemble(view))]);
    if (words || !table) return closeSheet();
    if (before && table !== before) {
      if (table.rematch && !before.rematch) return go(tablePath(table.rematch, !table.you), { replace: true });
      // A player must not miss their turn by looking at the past, and a takeback rewrites it.
      if (table.takebacks !== before.takebacks || table.ply < before.ply || (table.you && table.ply !== before.ply))
        view.reviewing = null;
      if (table.you) view.dismissed.delete('reclaim');
      if (!live.problem && !table.clock?.paused) view.dismissed.delete('paused');
      if (table.presence.invite_in_ms === null) view.dismissed.delete('invite');
      narrate(before, table);
    }
    before = table;
    if (table.you && table.result && !getSaved('lessons').includes(table.game))
      setSaved('lessons', [...getSaved('lessons'), table.game]);
    view.changed.emit();
  }

  connection.lost.listen(() => {
    unreachable = true;
    update();
  }, until);
  live.changed.listen(update, until);
  update();
}
