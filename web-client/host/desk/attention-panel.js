// The desk's "Needs you" panel, which lists what cannot go on without the host. On most evenings it is empty and
// hidden.
import { el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { guestName, pairNames } from '../../event/words.js';
import { openApprovals, unapproved } from './name-approval-sheet.js';
import { openMeeting } from './meeting-sheet.js';
import { openRequests } from './place-requests-sheet.js';
import { rowList } from './row-list.js';

/**
 * @import { DeskGuest, Meeting } from '../../types.js'
 * @import { DeskModel } from './model.js'
 * @import { RowContent } from './row-list.js'
 */

const NAMES_SHOWN = 3;

/**
 * One row that stands for all the waiting requests, or all the names to approve.
 * @type {(key: 'requests' | 'names', count: number, guests: DeskGuest[], open: () => void) => RowContent}
 */
function queueRow(key, count, guests, open) {
  const detail = guests.slice(0, NAMES_SHOWN).map(guestName).join(', ') + (guests.length > NAMES_SHOWN ? '…' : '');
  return {
    key,
    badge: '?',
    title: t(`attention.${key}`, { count }),
    detail,
    tone: 'urgent',
    verb: t('attention.look'),
    open,
  };
}

/**
 * Says why a meeting needs the host, or gives '' if it does not.
 * @type {(model: DeskModel, meeting: Meeting, players: DeskGuest[]) => string}
 */
function problemWith({ live, event, desk }, meeting, players) {
  const { status, board } = meeting;
  if (meeting.awaits_host) return t('attention.noResult');
  if (status === 'over' || status === 'queued') return '';
  if (status === 'disputed') return t('attention.disputed');
  // A tablet reports its own result, whatever the guests' phones do.
  if (meeting.tablet) return desk.tablets?.includes(meeting.number ?? 0) ? '' : t('attention.noTablet');
  if (board && live.timeLeft(meeting.time_left_ms) === 0)
    return t(event.scored ? 'attention.overdue' : 'attention.overdue.unscored');
  if (players.every(({ phone, level }) => !phone && !level)) return t('attention.noPhones');
  if (status === 'reported' && players.some(({ phone }) => !phone)) return t('attention.confirm');
  const gone = players.find((player) => player.gone);
  return gone ? t('attention.gone', { name: guestName(gone) }) : '';
}

/** @type {(model: DeskModel) => RowContent[]} */
function rowsFor(model) {
  const { guests, meetings } = model.desk;
  const byNumber = new Map(guests.map((guest) => [guest.guest, guest]));
  /** @type {RowContent[]} */
  const rows = [];

  for (const meeting of meetings) {
    const players = [meeting.south, meeting.north].flatMap((player) => byNumber.get(player?.guest ?? 0) ?? []);
    const detail = problemWith(model, meeting, players);
    if (!detail) continue;
    const open = () => openMeeting(model, meeting);
    const [badge, title] = [`${meeting.number ?? '–'}`, pairNames(meeting)];
    rows.push({ key: meeting.meeting, badge, title, detail, tone: 'urgent', verb: t('attention.settle'), open });
  }

  const { requests } = model.desk;
  const askedFor = requests.flatMap(({ guest }) => byNumber.get(guest ?? 0) ?? []);
  const toApprove = unapproved(model);
  if (requests.length) rows.push(queueRow('requests', requests.length, askedFor, () => openRequests(model)));
  if (toApprove.length) rows.push(queueRow('names', toApprove.length, toApprove, () => openApprovals(model)));
  return rows;
}

/** @param {DeskModel} model */
export function attentionPanel(model) {
  const list = rowList();
  const element = el('section', 'desk-attention', el('h2', {}, t('attention.title')), list.element);
  return {
    element,
    draw() {
      const rows = rowsFor(model);
      element.hidden = rows.length === 0;
      list.show(rows);
      // Put the count in the title, because the desk's browser tab may be hidden behind the wall's.
      const { title } = model.event;
      const status = rows.length ? t('attention.tab', { count: rows.length, title }) : title;
      if (document.title !== t('title', { status })) document.title = t('title', { status });
    },
  };
}
