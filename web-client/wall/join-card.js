// The wall's card with the QR code and address for joining. It is always on show.
import { el } from '../app/dom.js';
import { t } from '../app/text.js';
import { joinLink } from '../event/join-link.js';
import { doorsOpenAt } from '../event/start-time.js';
import { qrCode } from '../share/link.js';

/** @type {(event: import('../types.js').HostedEvent) => import('../app/dom.js').Child[]} */
export function joinCard(event) {
  const { url, address, code, onlyHere } = joinLink(event);
  const door = event.phase === 'ended' ? 'ended' : event.admits_listed ? 'listed' : event.locked ? 'locked' : 'open';
  const early = door !== 'ended' && !event.doors_open;
  return [
    el('h2', {}, t(early ? 'wall.join.early' : `wall.join.${door}`)),
    early && el('p', {}, doorsOpenAt(event)),
    qrCode(url, t('join.qr')),
    onlyHere
      ? el('p', 'warning', t('join.unreachable'))
      : el('p', 'wall-address', t('wall.typeAt'), ' ', el('span', {}, address)),
    el('p', 'wall-code', code),
  ];
}
