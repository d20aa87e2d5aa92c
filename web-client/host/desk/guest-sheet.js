// One guest: their name, what the host can do for them, and their games.
import { button, closeSheet, el, redraw, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { joinWithDots, t } from '../../app/text.js';
import { joinLink } from '../../event/join-link.js';
import { guestName } from '../../event/words.js';
import { confirmFirst } from '../../app/confirm.js';
import { expiryNote } from '../../share/expiry-note.js';
import { openSheet } from '../../app/sheet.js';
import { form } from '../elements.js';
import { whereabouts } from '../words.js';
import { coverDoorCode, shownLink } from './qr-links.js';
import { meetingRow } from './meeting-sheet.js';
import { openPairing } from './pair-sheet.js';
import { rowList } from './row-list.js';

/** @import { DeskGuest } from '../../event/types.js' @import { Hosting } from './model.js' */

/** @param {string} value */
export const nameInput = (value) =>
  el('input', { value, maxlength: '48', required: true, autocomplete: 'off', 'aria-label': t('person.name') });

/** @type {(hosting: Hosting, guest: DeskGuest) => Promise<void>} */
async function letBackIn(hosting, guest) {
  const answer = await hosting.act('let_back_in', { guest: guest.guest });
  if (!answer || hosting.until.aborted) return;
  openSheet(t('person.pass.title', { name: guestName(guest) }), (closed) => {
    coverDoorCode(closed);
    return [
      el('p', {}, t('person.pass.text')),
      shownLink(`${joinLink(hosting.event).url}#pass=${encodeURIComponent(answer.pass)}`),
      expiryNote(answer),
    ];
  });
}

/** @type {(hosting: Hosting, guest: DeskGuest) => import('../../app/dom.js').Child[]} */
function actionsFor(hosting, guest) {
  const { status, approved, phone, level } = guest;
  const name = guestName(guest);
  /** @param {string} action */
  const act = (action) => hosting.act(action, { guest: guest.guest });
  async function sitOut() {
    if ((await act('sit_out')) && status !== 'waiting') toast(t('person.sitOut.done', { name }));
  }
  const remove = () => confirmFirst(t('person.remove'), t('person.remove.warning', { name }), () => act('remove'));
  const approve = () => hosting.act('approve', { guests: [guest.guest], approved: !approved });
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
    active && status !== 'playing' && button(t('person.pair'), () => openPairing(hosting, guest.guest)),
    !level && status !== 'expected' && button(t(approved ? 'person.hide' : 'person.approve'), approve),
    !level &&
      status !== 'removed' &&
      button(t(phone ? 'person.pass' : 'person.givePhone'), () => letBackIn(hosting, guest)),
    status !== 'removed' && button(t('person.remove'), remove),
  ];
}

/** @type {(hosting: Hosting, number: number) => void} */
export function openGuest(hosting, number) {
  const input = nameInput(hosting.guest(number)?.name ?? '');
  async function rename() {
    if (await hosting.act('rename', { guest: number, name: input.value })) toast(t('person.rename.done'));
  }
  const [state, actions] = [el('p', { class: 'quiet', role: 'status' }), el('div', 'choices')];
  const history = rowList();
  const games = el('div', { class: 'host-stack', hidden: true }, el('h3', {}, t('person.games')), history.element);
  let historyAsOf = '';

  /** The desk hears only of recent meetings. @param {DeskGuest} guest */
  async function drawHistory({ meeting }) {
    const asOf = JSON.stringify([meeting, hosting.desk.standings.find(({ guest }) => guest === number)?.points]);
    if (asOf === historyAsOf) return;
    historyAsOf = asOf;
    const { meetings } = await hosting.request('history', { guest: number });
    if (!meetings) return void (historyAsOf = '');
    history.show(meetings.reverse().map((/** @type {any} */ each) => meetingRow(hosting, each)));
    games.hidden = meetings.length === 0;
  }

  function draw() {
    const guest = hosting.guest(number);
    if (!guest) return closeSheet();
    setText(
      state,
      joinWithDots([
        whereabouts(guest, hosting.meeting(guest.meeting)),
        !guest.approved && t('person.unapproved'),
        guest.granted && t('person.granted'),
      ]),
    );
    redraw(actions, [guest.name, guest.status, guest.approved, guest.phone], () => actionsFor(hosting, guest));
    drawHistory(guest);
  }

  openSheet(t('guest.numbered', { number }), (closed) => {
    hosting.changed.listen(draw, closed);
    draw();
    return [form('inline-form', rename, input, el('button', 'button', t('person.rename'))), state, actions, games];
  });
}
