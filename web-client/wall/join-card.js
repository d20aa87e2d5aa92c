// The wall's card with the QR code and address for joining. It is always on show.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import { formatOf } from '../event/formats/index.js';
import { joinLink } from '../event/join-link.js';
import { doorsOpenAt } from '../event/start-time.js';
import { qrCode } from '../share/link.js';

/**
 * What scanning the code leads to just now.
 * @param {import('../types.js').HostedEvent} event
 */
export function doorOf(event) {
  if (event.phase === 'ended') return 'ended';
  if (!event.doors_open) return 'early';
  if (event.round > 0 && formatOf(event).closesAtStart) return event.watching ? 'watch' : 'begun';
  return event.admits_listed ? 'listed' : event.locked ? 'locked' : 'open';
}

/** @type {(event: import('../types.js').HostedEvent) => import('../app/dom.js').Child[]} */
export function joinCard(event) {
  const { url, address, code, onlyHere } = joinLink(event);
  const door = doorOf(event);
  return [
    el('h2', {}, t(`wall.join.${door}`)),
    door === 'early' && el('p', {}, doorsOpenAt(event)),
    qrCode(url, t('join.qr')),
    onlyHere
      ? el('p', 'warning', t('join.unreachable'))
      : el('p', 'wall-address', t('wall.typeAt'), ' ', el('span', {}, address)),
    el('p', 'wall-code', code),
  ];
}
