// Reads the two numbers of a clock as a host types them.

const LONGEST_MS = 30 * 86_400_000;

/**
 * Gives NaN unless the text is a plain number. A comma is a decimal point, so three decimals are refused: "1,000" could
 * mean either one or a thousand.
 * @param {string} text
 */
const parseDecimal = (text) => (/^(\d+[.,]?|\d*[.,]\d\d?)$/.test(text) ? Number(text.replace(',', '.')) : NaN);

/**
 * Gives the clock, or what is wrong with it. An empty increment is none.
 * @param {string} minutes
 * @param {string} seconds
 * @returns {{initial_ms: number, increment_ms: number} | 'minutes' | 'seconds' | 'short' | 'long'}
 */
export function parseClock(minutes, seconds) {
  const initial_ms = Math.round(parseDecimal(minutes.trim()) * 60_000);
  const increment_ms = Math.round(parseDecimal(seconds.trim() || '0') * 1000);
  if (Number.isNaN(initial_ms)) return 'minutes';
  if (Number.isNaN(increment_ms)) return 'seconds';
  if (initial_ms < 1000) return 'short';
  return Math.max(initial_ms, increment_ms) > LONGEST_MS ? 'long' : { initial_ms, increment_ms };
}
