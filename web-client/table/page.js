// The table page: puts its parts together and keeps them up to date.
import { deviceChanged, keep, kept } from '../app/device.js';
import { closeSheet, el, redraw, setText } from '../app/dom.js';
import { explain, noticePage } from '../app/notices.js';
import { go, tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { connection, load } from '../net/session.js';
import { cardHolder } from './cards.js';
import { narrate, relayTalkAndRefusals } from './narrator.js';
import { panelControls } from './panels.js';
import { playerBars } from './player-bars.js';
import { promptStrip } from './prompt.js';
import { TableBoard } from './table-board.js';
import { Visit } from './visit.js';
import { botLevel, gameName, standing } from './words.js';

const TICK_MS = 100;

/** @param {import('../types.js').Geometry} board */
const isPlain = ({ rows, stores, choices, may_stop }) => rows === 2 && stores === 'score' && !choices && !may_stop;

/** @param {Visit} visit */
function assemble(visit) {
  const board = new TableBoard(visit);
  const [bars, prompt, card, panels] = [playerBars(visit), promptStrip(visit), cardHolder(visit), panelControls(visit)];
  const [game, audience] = [el('span'), el('span', 'audience')];
  const { hosted } = visit;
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
  const wider = visit.wider?.furnish(element, visit, board);

  visit.changed.listen(() => {
    const { table, live } = visit;
    // Someone who is offered a seat would only be told of themselves.
    const watching = visit.offeredSeat ? 0 : table.presence.watching;
    // The board goes first: the others wait for its stones to settle.
    for (const part of [board, bars, prompt, card, panels, wider]) part?.draw();
    board.cover(!card.element.hidden);
    setText(game, t('table.heading', { game: gameName(table.game), code: table.table }));
    setText(audience, watching ? t('table.watching', { count: watching }) : '');
    document.title = t('title', {
      status: live.current ? hosted?.headline || standing(table, table.position.turn) : t('status.reconnecting'),
    });
  }, visit.until);

  const ticker = setInterval(() => {
    bars.tick();
    prompt.draw();
  }, TICK_MS);
  visit.until.addEventListener('abort', () => clearInterval(ticker));
  deviceChanged.listen(() => visit.changed.emit(), visit.until);
  relayTalkAndRefusals(visit);
  const { opponent, status, you } = visit.table;
  if (opponent === 'anyone' && status === 'waiting' && you)
    load(import('./seeking.js')).then((seeking) => seeking?.keepSeeking(visit));
  return element;
}

/**
 * @param {HTMLElement} main
 * @param {import('../app/router.js').TableRoute} route
 * @param {AbortSignal} until
 */
export function showTable(main, route, until) {
  const visit = new Visit(route, until);
  const { live } = visit;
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
    if (live.table && (!live.table.event || visit.hosted) && (!widerAskedFor || visit.wider)) return null;
    if (live.problem) return [t('loading.busy'), explain({ code, reason: live.problem.reason })];
    return unreachable ? [t('status.reconnecting'), t('loading.unreachable')] : [t('loading.table'), ''];
  }

  async function bringInEvent() {
    eventAskedFor = true;
    const loaded = await load(import('../guest/at-table.js'));
    if (!loaded || until.aborted) return;
    visit.hosted = new loaded.AtTable(visit);
    update();
  }

  async function bringInWider() {
    widerAskedFor = true;
    visit.wider = await load(import('./wider.js'));
    if (!until.aborted) update();
  }

  async function bringInCoach() {
    coachAskedFor = true;
    const loaded = await load(import('../coach/at-table.js'));
    if (!loaded || until.aborted) return;
    visit.coach = new loaded.Coach(visit);
    update();
  }

  async function bringInRequests() {
    requestsAskedFor = true;
    visit.requests = await load(import('./requests.js'));
  }

  function update() {
    const { table } = live;
    if (table?.requests.length && !requestsAskedFor) bringInRequests();
    if (table && !isPlain(table.board) && !widerAskedFor) bringInWider();
    if (table?.event && !eventAskedFor) bringInEvent();
    if (table && (botLevel(table) || (table.help && table.status === 'playing')) && !coachAskedFor) bringInCoach();
    const words = notice();
    redraw(main, words, () => [words ? noticePage(...words) : (page ??= assemble(visit))]);
    if (words || !table) return closeSheet();
    if (before && table !== before) {
      if (table.rematch && !before.rematch) return go(tablePath(table.rematch, !table.you), { replace: true });
      // A player must not miss their turn by looking at the past, and a takeback rewrites it.
      if (table.takebacks !== before.takebacks || table.ply < before.ply || (table.you && table.ply !== before.ply))
        visit.reviewing = null;
      if (table.you) visit.dismissed.delete('reclaim');
      if (!live.problem && !table.clock?.paused) visit.dismissed.delete('paused');
      if (table.presence.invite_in_ms === null) visit.dismissed.delete('invite');
      narrate(before, table);
    }
    before = table;
    if (table.you && table.result && !kept('lessons').includes(table.game))
      keep('lessons', [...kept('lessons'), table.game]);
    visit.changed.emit();
  }

  connection.lost.listen(() => {
    unreachable = true;
    update();
  }, until);
  live.changed.listen(update, until);
  update();
}
