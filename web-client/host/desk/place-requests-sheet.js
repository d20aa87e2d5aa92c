// People who say "That's me", and ask for a guest's place. Asking proves nothing, so the host checks in the room.
import { optionsOf } from '../../app/choice-fields.js';
import { button, closeSheet, el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { guestName } from '../../event/words.js';
import { openSheet } from '../../app/sheet.js';

/** @import { Desk, DeskGuest } from '../../event/types.js' @import { Hosting } from './model.js' */

/** @param {DeskGuest} guest */
const canBeAskedFor = ({ level, status }) => !level && status !== 'removed';

/**
 * Those that are the only request for a guest whose own phone is silent, as after the address has changed.
 * @param {Hosting} hosting
 */
const undisputed = (hosting) =>
  hosting.desk.requests.filter(({ guest }, _, all) => {
    const place = hosting.guest(guest ?? undefined);
    return place && canBeAskedFor(place) && !place.here && all.filter((other) => other.guest === guest).length === 1;
  });

/** @type {(hosting: Hosting, asked: Desk['requests'][number]) => HTMLElement} */
function requestRow(hosting, { request, guest }) {
  const places = hosting.desk.guests.filter(canBeAskedFor);
  const choices = places.map((each) => /** @type {[string, string]} */ ([`${each.guest}`, guestName(each)]));
  const place = el('select', { 'aria-label': t('requests.who') }, ...optionsOf([['', t('requests.who')], ...choices]));
  place.value = places.some((each) => each.guest === guest) ? `${guest}` : '';
  const caution = el('p', 'host-complaint');
  place.onchange = warn;
  function warn() {
    caution.textContent = hosting.guest(Number(place.value))?.here ? t('requests.here') : '';
  }
  warn();
  const answer = { requests: [request] };
  const accept = () =>
    place.value
      ? hosting.act('answer_requests', { ...answer, accept: true, guest: Number(place.value) })
      : place.focus();
  return el(
    'li',
    'desk-request',
    el('strong', {}, t('requests.number', { number: request })),
    place,
    button(t('requests.decline'), () => hosting.act('answer_requests', { ...answer, accept: false }), 'text-button'),
    button(t('requests.accept'), accept),
    caution,
  );
}

/** @param {Hosting} hosting */
export function openRequests(hosting) {
  const [list, all] = [el('ul', 'host-stack'), el('div', 'actions')];
  /** @type {Map<number, HTMLElement>} A row outlasts the others' changes, since the host may be choosing in it. */
  const rows = new Map();
  function draw() {
    const { requests } = hosting.desk;
    if (!requests.length) closeSheet();
    for (const [number, row] of rows) if (!requests.some(({ request }) => request === number)) row.remove();
    for (const asked of requests.filter(({ request }) => !rows.has(request)))
      rows.set(asked.request, list.appendChild(requestRow(hosting, asked)));
    const numbers = undisputed(hosting).map(({ request }) => request);
    const acceptAll = () => hosting.act('answer_requests', { requests: numbers, accept: true });
    redraw(all, numbers, () => [
      numbers.length > 1 && button(t('requests.all', { count: numbers.length }), acceptAll, 'button main'),
    ]);
  }
  openSheet(t('requests.title'), (closed) => {
    hosting.changed.listen(draw, closed);
    draw();
    return [el('p', 'quiet', t('requests.text')), list, all];
  });
}
