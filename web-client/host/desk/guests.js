// Who is here, in alphabetical order, so that a row stays put when its guest moves on.
import { button, el, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { t } from '../../app/text.js';
import { guestName } from '../../event/words.js';
import { openSheet } from '../../panels/sheet.js';
import { fold } from '../guest-list/names.js';
import { explained, form, stacked } from '../parts.js';
import { dotted, whereabouts } from '../words.js';
import { nameInput, openGuest } from './guest-sheet.js';
import { openImport } from './import-sheet.js';
import { inNameOrder, openPairing } from './pair-sheet.js';
import { rowList } from './row-list.js';

/** @import { DeskGuest } from '../../event/types.js' @import { Hosting } from './hosting.js' */

const GROUPS = /** @type {const} */ (['all', 'waiting', 'playing', 'resting', 'gone', 'expected']);

/** @type {(guest: DeskGuest) => (typeof GROUPS)[number]} */
function groupOf({ status, gone }) {
  if (status === 'called' || status === 'playing') return 'playing';
  if (gone || status === 'left' || status === 'removed') return 'gone';
  return status === 'waiting' || status === 'expected' ? status : 'resting';
}

/** @param {Hosting} hosting */
function openAdding(hosting) {
  const input = nameInput('');
  async function add() {
    const name = input.value.trim();
    if (!name || !(await hosting.act('add_guest', { name }))) return;
    toast(t('guests.add.done', { name }));
    input.value = '';
  }
  openSheet(t('guests.add.title'), () => [
    form(
      'host-stack',
      add,
      explained(stacked(t('person.name'), input), t('guests.add.hint')),
      el('button', 'button main', t('guests.add.confirm')),
    ),
  ]);
  input.focus();
}

/** @param {Hosting} hosting */
export function guestsPanel(hosting) {
  /** @type {(typeof GROUPS)[number]} */
  let chosen = 'all';
  const search = el('input', { type: 'search', placeholder: t('guests.search'), 'aria-label': t('guests.search') });
  search.oninput = draw;
  const filters = GROUPS.map((group) => button('', () => choose(group), 'desk-filter'));
  const finder = el('div', 'host-stack', search, el('div', 'desk-filters', ...filters));
  const list = rowList('desk-grid');
  const nobody = el('p', 'desk-empty');

  /** @param {(typeof GROUPS)[number]} group */
  function choose(group) {
    chosen = group;
    draw();
  }

  function draw() {
    const { guests, meetings } = hosting.desk;
    GROUPS.forEach((group, index) => {
      const count = guests.filter((guest) => group === 'all' || groupOf(guest) === group).length;
      setText(filters[index], t(`guests.${group}`, { count }));
      filters[index].setAttribute('aria-pressed', `${group === chosen}`);
      filters[index].hidden = !count && group !== chosen && (group === 'gone' || group === 'expected');
    });
    const sought = fold(search.value.trim());
    const shown = guests.filter(
      (guest) =>
        (chosen === 'all' || groupOf(guest) === chosen) &&
        (!sought || fold(`${guestName(guest)} #${guest.guest}`).includes(sought)),
    );
    const meetingOf = new Map(meetings.map((meeting) => [meeting.meeting, meeting]));
    list.show(
      inNameOrder(shown).map((guest) => ({
        key: guest.guest,
        badge: `${guest.guest}`,
        title: guestName(guest),
        detail: dotted([
          whereabouts(guest, meetingOf.get(guest.meeting ?? 0)),
          !guest.approved && t('person.unapproved'),
        ]),
        tone: groupOf(guest),
        open: () => openGuest(hosting, guest.guest),
      })),
    );
    finder.hidden = guests.length === 0;
    setText(nobody, shown.length ? '' : t(guests.length ? 'guests.noMatch' : 'guests.none'));
  }

  const tools = el(
    'div',
    'desk-tools',
    button(t('guests.add'), () => openAdding(hosting)),
    button(t('import.open'), () => openImport(hosting)),
    button(t('pair.open'), () => openPairing(hosting)),
  );
  const label = { class: 'desk-panel', 'aria-label': t('desk.tab.guests') };
  return { element: el('section', label, tools, finder, nobody, list.element), draw };
}
