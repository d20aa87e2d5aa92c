// What cannot go on without the host. On most evenings there is nothing here.
import { el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { guestName, pairNames } from '../../event/words.js';
import { openApprovals, unapproved } from './name-approval-sheet.js';
import { openMeeting } from './meeting-sheet.js';
import { openRequests } from './place-requests-sheet.js';
import { rowList } from './row-list.js';

/**
 * @import { DeskGuest, Meeting } from '../../event/types.js'
 * @import { Hosting } from './model.js'
 * @import { RowFacts } from './row-list.js'
 */

const NAMES_SHOWN = 3;

/** @param {string[]} names */
const firstFew = (names) => names.slice(0, NAMES_SHOWN).join(', ') + (names.length > NAMES_SHOWN ? '…' : '');

/** @type {(hosting: Hosting, meeting: Meeting, players: DeskGuest[]) => string} */
function troubleAt({ live, event }, meeting, players) {
  const { status, board } = meeting;
  if (meeting.awaits_host) return t('needs.noResult');
  if (status === 'over' || status === 'queued') return '';
  if (status === 'disputed') return t('needs.disputed');
  if (board && live.timeLeft(meeting.time_left_ms) === 0)
    return t(event.scored ? 'needs.overdue' : 'needs.overdue.unscored');
  if (players.every(({ phone, level }) => !phone && !level)) return t('needs.noPhones');
  if (status === 'reported' && players.some(({ phone }) => !phone)) return t('needs.confirm');
  const gone = players.find((player) => player.gone);
  return gone ? t('needs.gone', { name: guestName(gone) }) : '';
}

/** @type {(hosting: Hosting) => RowFacts[]} */
function needsOf(hosting) {
  const { guests, meetings } = hosting.desk;
  const byNumber = new Map(guests.map((guest) => [guest.guest, guest]));
  /** @type {RowFacts[]} */
  const needs = [];

  for (const meeting of meetings) {
    const players = [meeting.south, meeting.north].flatMap((player) => byNumber.get(player?.guest ?? 0) ?? []);
    const detail = troubleAt(hosting, meeting, players);
    if (!detail) continue;
    const open = () => openMeeting(hosting, meeting);
    const [badge, title] = [`${meeting.number ?? '–'}`, pairNames(meeting)];
    needs.push({ key: meeting.meeting, badge, title, detail, tone: 'urgent', verb: t('needs.settle'), open });
  }

  const { requests } = hosting.desk;
  if (requests.length) {
    const places = requests.flatMap(({ guest }) => byNumber.get(guest ?? 0) ?? []);
    needs.push({
      key: 'requests',
      badge: '?',
      title: t('needs.requests', { count: requests.length }),
      detail: firstFew(places.map(guestName)),
      tone: 'urgent',
      verb: t('needs.look'),
      open: () => openRequests(hosting),
    });
  }

  const names = unapproved(hosting).map(guestName);
  if (names.length) {
    needs.push({
      key: 'names',
      badge: '?',
      title: t('needs.names', { count: names.length }),
      detail: firstFew(names),
      tone: 'urgent',
      verb: t('needs.look'),
      open: () => openApprovals(hosting),
    });
  }
  return needs;
}

/** @param {Hosting} hosting */
export function needsPanel(hosting) {
  const list = rowList();
  const element = el('section', 'desk-needs', el('h2', {}, t('needs.title')), list.element);
  return {
    element,
    draw() {
      const needs = needsOf(hosting);
      element.hidden = needs.length === 0;
      list.show(needs);
      // The desk's tab may be behind the wall's.
      const { title } = hosting.event;
      const status = needs.length ? t('needs.tab', { count: needs.length, title }) : title;
      if (document.title !== t('title', { status })) document.title = t('title', { status });
    },
  };
}
