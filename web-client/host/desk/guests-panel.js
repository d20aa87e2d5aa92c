// Who is here, in alphabetical order, so that a row stays put when its guest moves on.
import { button, el, setText } from '../../app/dom.js';
import { toast } from '../../app/notices.js';
import { joinWithDots, t } from '../../app/text.js';
import { picture } from '../../board/board.js';
import { formatOf } from '../../event/formats/index.js';
import { guestName } from '../../event/words.js';
import { openSheet } from '../../app/sheet.js';
import { wordsOf } from '../guest-list/headings.js';
import { explained, form, stacked } from '../elements.js';
import { whereabouts } from '../words.js';
import { openBots } from './bots-sheet.js';
import { nameInput, openGuest } from './guest-sheet.js';
import { openImport } from './import-sheet.js';
import { inNameOrder, openPairing } from './pair-sheet.js';
import { rowList } from './row-list.js';

/** @import { DeskGuest } from '../../event/types.js' @import { Hosting } from './model.js' */

const GROUPS = /** @type {const} */ ([
  'all',
  'waiting',
  'playing',
  'chatting',
  'resting',
  'finished',
  'gone',
  'expected',
]);

/** Shown even when empty, since they fill and empty all evening. */
const STEADY = ['all', 'waiting', 'playing'];

/** @type {(guest: DeskGuest) => (typeof GROUPS)[number]} */
function groupOf({ status, gone }) {
  if (status === 'called' || status === 'playing') return 'playing';
  if (status === 'done' || status === 'out') return 'finished';
  if (gone || status === 'left' || status === 'removed') return 'gone';
  return status === 'waiting' || status === 'chatting' || status === 'expected' ? status : 'resting';
}

/** Adds a guest's number wherever the room knows them by it. @param {DeskGuest} guest */
const nameOf = ({ guest, name, approved, namesake }) =>
  name && (!approved || namesake) ? `${name} #${guest}` : guestName({ guest, name });

/**
 * Looks in the name as typed and in the server's plain form of it, so that "Łuk" and "luk" both find Łukasz.
 * @param {string} sought
 */
function finder(sought) {
  const forms = [sought.toLowerCase(), sought.startsWith('#') ? '' : wordsOf(sought)].filter(Boolean);
  return (/** @type {DeskGuest} */ guest) => {
    const texts = [`${guestName(guest)} #${guest.guest}`.toLowerCase(), wordsOf(guest.name), guest.key];
    return !sought || forms.some((form) => texts.some((text) => text.includes(form)));
  };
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
  const groups = el('div', 'desk-filters', ...filters);
  const list = rowList('desk-grid desk-people');
  const noMatch = el('p', 'desk-empty', t('guests.noMatch'));
  const board = picture({ pits: Array(12).fill(4), stores: [0, 0], turn: null }, hosting.until).element;
  const nobody = el(
    'div',
    'desk-empty host-stack',
    board,
    el('h2', {}, t('guests.none')),
    el('p', {}, t('guests.none.text')),
  );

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
      const steady = STEADY.includes(group) || (group === 'chatting' && formatOf(hosting.event).casual);
      filters[index].hidden = !count && group !== chosen && !steady;
    });
    const isSought = finder(search.value.trim());
    const shown = guests.filter((guest) => (chosen === 'all' || groupOf(guest) === chosen) && isSought(guest));
    const meetingOf = new Map(meetings.map((meeting) => [meeting.meeting, meeting]));
    list.show(
      inNameOrder(shown).map((guest) => ({
        key: guest.guest,
        badge: guest.level ? t('deskBots.badge') : [...guestName(guest)][0].toLocaleUpperCase(),
        title: nameOf(guest),
        detail: joinWithDots([
          whereabouts(guest, meetingOf.get(guest.meeting ?? 0)),
          !guest.approved && t('person.unapproved'),
        ]),
        tone: groupOf(guest),
        open: () => openGuest(hosting, guest.guest),
      })),
    );
    search.hidden = groups.hidden = guests.length === 0;
    nobody.hidden = guests.length > 0;
    noMatch.hidden = shown.length > 0 || guests.length === 0;
  }

  const tools = el(
    'div',
    'desk-tools',
    button(t('guests.add'), () => openAdding(hosting)),
    button(t('import.open'), () => openImport(hosting)),
    button(t('pair.open'), () => openPairing(hosting)),
    button(t('deskBots.open'), () => openBots(hosting)),
  );
  const label = { class: 'desk-panel', 'aria-label': t('desk.tab.guests') };
  return {
    element: el('section', label, el('div', 'desk-finder', tools, search), groups, nobody, noMatch, list.element),
    draw,
  };
}
