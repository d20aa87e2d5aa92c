// Which of one person's answers is the latest.

const STAMP = /^(\d{1,4})[/.-](\d\d?)[/.-](\d{1,4})(?:[ ,T]+(\d\d?)[:.](\d\d)(?:[:.](\d\d))?\s*([ap]m)?)?/i;
/** The places of the year, the month and the day. */
const DATE_ORDERS = [
  [0, 1, 2],
  [2, 1, 0],
  [2, 0, 1],
];

/**
 * NaN unless the text begins with a date in that order.
 * @type {(text: string, order: number[]) => number}
 */
function timeOf(text, order) {
  const [, ...parts] = STAMP.exec(text) ?? [];
  const [year, month, day] = order.map((place) => Number(parts[place]));
  if (!(year > 31 && month <= 12 && day <= 31)) return NaN;
  const [hour, minute, second] = parts.slice(3, 6).map((part) => Number(part ?? 0));
  const half = parts[6]?.toLowerCase();
  return Date.UTC(year, month - 1, day, half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour, minute, second);
}

/**
 * The place of the latest time. Where the times do not settle it, as 1/2 and 2/1 do not, it is the last place, since a
 * form adds each answer at the end.
 * @param {string[]} stamps
 */
export function latestOf(stamps) {
  const readings = DATE_ORDERS.map((order) => stamps.map((stamp) => timeOf(stamp, order)));
  const sound = readings.filter((times) => !times.some(Number.isNaN));
  const places = new Set(sound.map((times) => times.lastIndexOf(Math.max(...times))));
  return places.size === 1 ? [...places][0] : stamps.length - 1;
}
