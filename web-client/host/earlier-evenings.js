// The setup page's links to the desks of the evenings and clubs that this person already hosts.
import { el, redraw } from '../app/dom.js';
import { eventPath } from '../app/router.js';
import { t } from '../app/text.js';
import { clubPath } from '../club/address.js';
import { connection } from '../net/session.js';
import { savedDesks } from './desk-secrets.js';
import { foldedSection, section } from './elements.js';

const RECENT_EVENINGS = 2;

/** @param {{code: string, title: string, isClub?: boolean}[]} evenings */
function eveningLinks(evenings) {
  const links = evenings.map(({ code, title, isClub }) =>
    el(
      'a',
      { class: 'host-row', href: (isClub ? clubPath : eventPath)(code, 'host') },
      el('span', 'name', title),
      el('span', 'quiet', isClub ? t('list.club') : code),
    ),
  );
  const older = links.splice(RECENT_EVENINGS);
  return (
    links.length > 0 &&
    section(t('setup.earlier'), ...links, older.length > 0 && foldedSection(t('setup.older'), ...older))
  );
}

/** @param {AbortSignal} until */
export function earlierEvenings(until) {
  const element = el('div', { hidden: true });
  async function refresh() {
    const lists = await connection.request('list_tables');
    if (lists.type === 'error') return;
    const { desks } = lists;
    const bySecret = savedDesks().filter(
      ({ code, refusedBy }) => !refusedBy && desks.every((desk) => desk.event !== code),
    );
    const evenings = [
      ...bySecret,
      ...desks.map(({ event, title, is_club }) => ({ code: event, title, isClub: is_club })),
    ];
    redraw(element, evenings, () => [eveningLinks(evenings)]);
    element.hidden = evenings.length === 0;
  }
  connection.resumed.listen(refresh, until);
  if (connection.online) refresh();
  return element;
}
