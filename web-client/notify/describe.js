// Words a notification, and says where a tap on it leads. The service worker uses it, so it may not touch the page.
import { t, tryText } from '../app/text.js';

const HOUR_MS = 3_600_000;

/**
 * The time is rounded to the nearest hour, since a notification is sent just after a whole number of them.
 * @param {number} ms
 */
function timeLeft(ms) {
  const hours = Math.max(1, Math.round(ms / HOUR_MS));
  return hours > 24 ? t('push.days', { count: Math.round(hours / 24) }) : t('push.hours', { count: hours });
}

/** @param {import('../types.js').Notification} news */
export function describeNotification({ kind, table, event, game, name, offer, left_ms, reaction, text, number }) {
  const values = { name: name || t('push.opponent'), game: tryText(`game.${game}.name`) || game, number: number ?? '' };
  const isTalk = kind === 'talk';
  const said = text ?? tryText(`reaction.${reaction}`);
  const detail = [t('push.game', values), left_ms !== undefined && timeLeft(left_ms)].filter(Boolean).join(' ');
  return {
    title: tryText(`push.${kind}${offer ? `.${offer}` : ''}`, values),
    body: isTalk || event ? said : detail,
    path: table ? `t/${table}` : `e/${event}`,
    // A later notification with the same tag takes the place of an earlier one.
    tag: `${table ?? event} ${isTalk ? 'talk' : 'game'}`,
  };
}
