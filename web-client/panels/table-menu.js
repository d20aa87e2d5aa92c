// The table's menu, which lists what this person can do at the table besides moving.
import { toggle } from '../app/choice-fields.js';
import { confirmFirst } from '../app/confirm.js';
import { button, closeSheet, el, redraw } from '../app/dom.js';
import { load } from '../app/on-demand.js';
import { eventPath, tablePath } from '../app/router.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { session } from '../net/session.js';
import { embedFold } from '../share/embed-code.js';
import { tableLink } from '../share/link.js';
import { bothRemain, botLevel, holdsSeat, SEATS } from '../table/words.js';
import { openLocalNames } from './local-names.js';
import { recordButtons } from './move-history.js';
import { carrySeat, inviteBack } from './seat-pass.js';
import { openSettings } from './settings.js';

/** @import { TableView } from '../table/view.js' */

// An event's table has only these actions, because the event decides who sits where and what they play next.
const AT_AN_EVENT = ['takeback', 'draw', 'stop', 'resign', 'turn'];

/**
 * The names of the actions that apply just now.
 * @param {TableView} view
 */
function availableActions({ table, route, live }) {
  const { you, status, history, offers, event } = table;
  const playing = you && status === 'playing';
  const begun = SEATS.every((seat) => history.some(({ by }) => by === seat));
  const bot = botLevel(table);
  /** @param {string} what */
  const unoffered = (what) => !offers.some((offer) => offer.what === what && offer.by === you);
  const applies = {
    sit: !you && status === 'waiting' && !route.watchOnly,
    reclaim: table.reclaim,
    takeback: playing && history.some(({ by }) => holdsSeat(table, by)) && unoffered('takeback') && !(bot && event),
    draw: playing && begun && unoffered('draw') && !bot,
    stop: playing && begun && table.board.may_stop && unoffered('stop'),
    resign: playing && (begun || event),
    abort: you && status !== 'over' && !begun,
    rematch: you && status === 'over' && bothRemain(table) && !table.rematch && unoffered('rematch'),
    inviteBack: live.waitLeft('invite') === 0,
    share: true,
    carry: you && you !== 'both' && status !== 'over',
    names: you === 'both',
    turn: !you || you === 'both',
  };
  const names = /** @type {(keyof applies)[]} */ (Object.keys(applies));
  return names.filter((name) => applies[name] && (!event || AT_AN_EVENT.includes(name)));
}

/** @param {TableView} view */
function actionsOf(view) {
  const code = view.table.table;
  const shared = view.table.you === 'both';
  const { wins, games } = view.table.event ?? {};
  const resigning = shared ? 'resignShared' : wins ? 'resignMatch' : games === 2 ? 'resignPair' : 'resign';
  /** @type {(...request: Parameters<TableView['ask']>) => () => unknown} */
  const request = (type, fields) => () => {
    closeSheet();
    return view.ask(type, fields);
  };
  const draw = request('offer', { what: 'draw' });
  return {
    sit: request('join'),
    reclaim: request('reclaim'),
    takeback: request('offer', { what: 'takeback' }),
    // With both seats on one device, an offer takes effect at once.
    draw: shared ? () => confirmFirst(t('action.draw'), t('confirm.draw'), draw) : draw,
    stop: () => view.advancedBoard?.openStopping(view),
    resign: () => confirmFirst(t('action.resign'), t(`confirm.${resigning}`), request('resign')),
    abort: request('abort'),
    rematch: request('offer', { what: 'rematch' }),
    inviteBack: () => inviteBack(view),
    share: () =>
      openSheet(t('action.share'), () => [
        el('p', {}, t('share.watch')),
        tableLink(view.table, true),
        bothRemain(view.table) &&
          embedFold(new URL(`${tablePath(view.table.table)}/embed#k=${view.table.link_key}`, session.shareUrl)),
      ]),
    names: () => openLocalNames(code),
    async carry() {
      // A limited session cannot add a device, but it can pass one seat on.
      if (session.limited) return carrySeat(view);
      await (await load(import('../people/add-device.js')))?.addDevice(t('action.carry'), view.until, tablePath(code));
    },
    turn() {
      closeSheet();
      view.flipped = !view.flipped;
      view.changed.emit();
    },
  };
}

/** @type {import('../table/panel-controls.js').Panel['build']} */
export function build(view, until) {
  const [choices, listing] = [el('div', 'choices'), el('div')];
  const actions = actionsOf(view);
  let refusals = 0;

  /** @param {boolean} listed */
  async function list(listed) {
    // Counting refusals forces a redraw, which puts the switch back as it was.
    if (!(await view.ask('set_listed', { listed }))) refusals++;
    view.changed.emit();
  }

  view.follow(() => {
    const { table } = view;
    const names = availableActions(view);
    const extra = view.atEvent?.menuAction;
    redraw(choices, [names, extra], () => [
      ...names.map((name) => button(t(`action.${name}`), actions[name])),
      extra && button(extra.label, extra.act),
    ]);
    const mayList = !table.event && holdsSeat(table, table.creator) && table.status !== 'over';
    redraw(listing, [mayList, table.listed, refusals], () => [
      mayList && toggle(t('options.listed'), table.listed, list),
    ]);
  }, until);
  const { event } = view.table;
  const exitLink = event
    ? el('a', { class: 'button', href: eventPath(event.event) }, t('guest.back'))
    : el('a', { class: 'button', href: './' }, t('action.home'));
  const settings = button(t('settings.title'), () => openSettings({ atEvent: Boolean(event) }));
  return [choices, recordButtons(view, until), listing, el('div', 'choices', settings, exitLink)];
}
