// The sheet for one guest: their name, what the host can do for them, and their games.
import { button, closeSheet, el, redraw, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { joinWithDots, t } from '../../app/text.js';
import { membership } from '../../club/desk/member-sheet.js';
import { joinLink } from '../../event/join-link.js';
import { guestName } from '../../event/words.js';
import { confirmFirst } from '../../app/confirm.js';
import { expiryNote } from '../../share/expiry-note.js';
import { openSheet } from '../../app/sheet.js';
import { form } from '../elements.js';
import { whereabouts } from '../words.js';
import { hideDoorCode, linkWithQr } from './qr-links.js';
import { meetingRow } from './meeting-sheet.js';
import { openPairing } from './pair-sheet.js';
import { rowList } from './row-list.js';

/** @import { DeskGuest } from '../../types.js' @import { DeskModel } from './model.js' */

/** @param {string} value */
export const nameInput = (value) =>
  el('input', { value, maxlength: '48', required: true, autocomplete: 'off', 'aria-label': t('person.name') });

/** @type {(model: DeskModel, guest: DeskGuest) => Promise<void>} */
async function letBackIn(model, guest) {
  const answer = await model.act('let_back_in', { guest: guest.guest });
  if (!answer || model.until.aborted) return;
  openSheet(t('person.pass.title', { name: guestName(guest) }), (closed) => {
    hideDoorCode(closed);
    return [
      el('p', {}, t('person.pass.text')),
      linkWithQr(`${joinLink(model.event).url}#pass=${encodeURIComponent(answer.pass)}`),
      expiryNote(answer),
    ];
  });
}

/** @type {(model: DeskModel, guest: DeskGuest) => import('../../app/dom.js').Child[]} */
function actionsFor(model, guest) {
  const { status, approved, phone, level } = guest;
  const name = guestName(guest);
  /** @param {'sit_out' | 'remove' | 'bring_in'} action */
  const act = (action) => model.act(action, { guest: guest.guest });
  async function sitOut() {
    if ((await act('sit_out')) && status !== 'waiting') toast(t('person.sitOut.done', { name }));
  }
  const remove = () => confirmFirst(t('person.remove'), t('person.remove.warning', { name }), () => act('remove'));
  const approve = () => model.act('approve', { guests: [guest.guest], approved: !approved });
  const bringIn = /** @type {const} */ ({
    chatting: 'person.another',
    expected: 'person.arrived',
    resting: 'person.bringIn',
    left: 'person.bringIn',
    removed: 'person.bringIn',
  })[/** @type {'left'} */ (status)];
  const active = ['waiting', 'called', 'playing', 'chatting'].includes(status);
  return [
    bringIn && button(t(bringIn), () => act('bring_in'), 'button main'),
    active && button(t('person.sitOut'), sitOut),
    active && status !== 'playing' && button(t('person.pair'), () => openPairing(model, guest.guest)),
    !level && status !== 'expected' && button(t(approved ? 'person.hide' : 'person.approve'), approve),
    !level &&
      status !== 'removed' &&
      button(t(phone ? 'person.pass' : 'person.givePhone'), () => letBackIn(model, guest)),
    status !== 'removed' && button(t('person.remove'), remove),
  ];
}

/** @type {(model: DeskModel, number: number) => void} */
export function openGuest(model, number) {
  const input = nameInput(model.guest(number)?.name ?? '');
  async function rename() {
    if (await model.act('rename', { guest: number, name: input.value })) toast(t('person.rename.done'));
  }
  const [state, actions] = [el('p', { class: 'quiet', role: 'status' }), el('div', 'choices')];
  const inClub = el('div', 'club-membership');
  const history = rowList();
  const games = el('div', { class: 'host-stack', hidden: true }, el('h3', {}, t('person.games')), history.element);
  let historyAsOf = '';

  /**
   * The desk is sent only recent meetings, so this asks for the guest's history whenever it may have changed.
   * @param {DeskGuest} guest
   */
  async function drawHistory({ meeting }) {
    const asOf = JSON.stringify([meeting, model.desk.standings.find(({ guest }) => guest === number)?.points]);
    if (asOf === historyAsOf) return;
    historyAsOf = asOf;
    const answer = await model.request('history', { guest: number });
    if (answer.type === 'error') return void (historyAsOf = '');
    history.show(answer.meetings.reverse().map((each) => meetingRow(model, each)));
    games.hidden = answer.meetings.length === 0;
  }

  function draw() {
    const guest = model.guest(number);
    if (!guest) return closeSheet();
    setText(
      state,
      joinWithDots([
        whereabouts(guest, model.meeting(guest.meeting)),
        !guest.approved && t('person.unapproved'),
        guest.granted && t('person.granted'),
      ]),
    );
    redraw(actions, [guest.name, guest.status, guest.approved, guest.phone], () => actionsFor(model, guest));
    redraw(inClub, [guest.name, guest.member, guest.recognised, model.event.club], () =>
      membership(model, guest, () => openGuest(model, number)),
    );
    drawHistory(guest);
  }

  const renameForm = form('inline-form', rename, input, el('button', 'button', t('person.rename')));
  model.openLiveSheet(t('guest.numbered', { number }), draw, [renameForm, state, inClub, actions, games]);
}
