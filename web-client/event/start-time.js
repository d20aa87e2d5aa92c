// Writes an evening's start time, and the time when its doors open, in the reader's own zone.

/** @type {Intl.DateTimeFormatOptions} The zone is named, since a screen or a picture of it may be seen from another. */
const TIME = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' };
const THIS_YEAR = new Intl.DateTimeFormat(undefined, { weekday: 'short', day: 'numeric', month: 'short', ...TIME });
const OTHER_YEAR = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short', year: 'numeric', ...TIME });

/**
 * Such as "Thu 4 Mar, 19:00 GMT".
 * @param {number} ms
 */
export function dateAndTime(ms) {
  const date = new Date(ms);
  if (Number.isNaN(date.getTime())) return '';
  return (date.getFullYear() === new Date().getFullYear() ? THIS_YEAR : OTHER_YEAR).format(date);
}

/** @param {import('../types.js').HostedEvent} event */
export const doorsOpenAt = ({ starts_ms, doors_before_ms }) => dateAndTime((starts_ms ?? 0) - (doors_before_ms ?? 0));

/**
 * How long it is until the evening starts by itself, by this device's clock. Gives null if that time is not ahead.
 * @param {{phase: string, starts_ms: number | null}} event
 */
export const untilStart = ({ phase, starts_ms }) =>
  phase === 'gathering' && starts_ms !== null && starts_ms > Date.now() ? starts_ms - Date.now() : null;
