// The cards at the top of a club's page: the evening to go to now, and the next date.
import { button, el } from '../app/dom.js';
import { eventPath } from '../app/router.js';
import { joinWithDots, t } from '../app/text.js';
import { saveBlob } from '../files/save.js';
import { session } from '../net/session.js';
import { clubPath } from './address.js';
import { calendarFile } from './calendar.js';
import { eveningTerms, timeText, weekdayText } from './words.js';

/** @import { ComingEvening } from '../types.js' @import { Club } from './live-club.js' */

/** @type {(club: Club, evening: ComingEvening) => void} */
function saveCalendarFile(club, evening) {
  const { uid, title, date_ms, length_ms } = evening;
  const url = new URL(clubPath(club.club), session.shareUrl).href;
  // Some calendars do not show an entry's URL, so the description has it too.
  const description = `${joinWithDots([club.name !== title && club.name, eveningTerms(evening)])}\n${url}`;
  const text = calendarFile({ uid, title, description, url, starts_ms: date_ms, length_ms }, Date.now());
  saveBlob(new Blob([text], { type: 'text/calendar;charset=utf-8' }), `${t('club.calendar.file')}.ics`);
}

/** @type {(club: Club, evening: ComingEvening) => HTMLElement} */
function tonightCard(club, evening) {
  const { event, title, starts_ms } = evening;
  const isAhead = starts_ms !== null && starts_ms > Date.now();
  return el(
    'section',
    'club-card club-tonight',
    el('p', 'club-label', t('club.tonight')),
    el('h2', { dir: 'auto' }, title),
    el('p', 'quiet', joinWithDots([eveningTerms(evening), isAhead && t('club.starts', { time: timeText(starts_ms) })])),
    event && el('a', { class: 'button main large', href: eventPath(event) }, t('club.enter')),
    isAhead && button(t('club.calendar'), () => saveCalendarFile(club, evening), 'text-button'),
  );
}

/** @param {ComingEvening} evening */
function doorsText({ doors_open_ms: opens, date_ms }) {
  if (opens === null || opens === date_ms) return '';
  const day = weekdayText(opens);
  const time = timeText(opens);
  return day === weekdayText(date_ms) ? t('club.doors', { time }) : t('club.doors.on', { day, time });
}

/** @type {(club: Club, evening: ComingEvening) => HTMLElement} */
function nextCard(club, evening) {
  const { event, title, date_ms } = evening;
  const when = el('time', { datetime: new Date(date_ms).toISOString() }, weekdayText(date_ms));
  const doors = !event && doorsText(evening);
  return el(
    'section',
    'club-card club-next',
    el('p', 'club-label', t('club.next')),
    el('h2', {}, when),
    el('p', 'club-time', timeText(date_ms)),
    el('p', 'quiet', el('bdi', {}, title), ' · ', eveningTerms(evening)),
    doors && el('p', 'quiet', doors),
    button(t('club.calendar'), () => saveCalendarFile(club, evening), club.tonight ? 'button' : 'button main'),
    event && el('a', { class: 'button', href: eventPath(event) }, t('club.enterEarly')),
  );
}

/** @param {Club} club */
export const comingCards = (club) => [
  club.tonight && tonightCard(club, club.tonight),
  club.next && club.next.uid !== club.tonight?.uid && nextCard(club, club.next),
  !club.tonight &&
    !club.next &&
    el('section', 'club-card', el('h2', {}, t('club.noDate')), el('p', 'quiet', t('club.noDate.text'))),
];
