// An event in words, for guests, the wall and the desk alike.
import { explain } from '../app/notices.js';
import { joinWithDots, t, tryText } from '../app/text.js';
import words from '../catalogues/en/event.js';
import { addWordsAndStyles } from '../app/words-and-styles.js';
import { clockName, gameName, guestName, otherSeat, scoreLine, formatSeconds } from '../table/words.js';
import { formatOf } from './formats/index.js';

/** @import { HostedEvent, Meeting } from './types.js' */

addWordsAndStyles(words);

export { guestName };

/** @param {Meeting} meeting */
export const pairNames = ({ south, north }) =>
  north ? t('list.pair', { south: guestName(south), north: guestName(north) }) : guestName(south);

/** @param {number | null} number */
export const tableName = (number) => (number === null ? t('meeting.noTable') : t('meeting.table', { number }));

/** @param {import('./types.js').Format} format */
export const formatName = (format) => tryText(`format.${format}`) || format;

/** @param {HostedEvent} event */
export const termsOf = ({ game, clock, games }) =>
  joinWithDots([gameName(game), clock && clockName(clock), games === 2 && t('format.pair')]);

/**
 * Where the evening has got to, such as "Round 2 of 5".
 * @param {HostedEvent} event
 */
export function progressOf(event) {
  const { phase, round, rounds } = event;
  if (phase === 'gathering' || phase === 'ended') return t(`phase.${phase}`);
  const counted = round > 0 && (rounds ? t('round.of', { round, rounds }) : formatOf(event).roundName(event, round));
  return joinWithDots([counted, (phase !== 'running' || !counted) && t(`phase.${phase}`)]);
}

/** @type {(event: HostedEvent, time: string) => string} */
export function progressAnd(event, time) {
  const goesWithoutSaying = time && !formatOf(event).hasRounds && event.phase === 'running';
  return joinWithDots([!goesWithoutSaying && progressOf(event), time]);
}

/**
 * Who won a meeting that is over: "you" to the guest `reader`, and everyone else by name.
 * @param {Meeting} meeting
 * @param {number} [reader]
 */
export function resultOf(meeting, reader) {
  const { result, how } = meeting;
  if (how === 'bye') return t('meeting.bye');
  if (result === 'draw') return t('result.draw');
  const winner = result && meeting[result];
  if (!winner)
    return t(how === 'forfeit' ? 'meeting.bothOut' : meeting.awaits_host ? 'meeting.noResult' : 'meeting.calledOff');
  return winner.guest === reader ? t('meeting.won.you') : t('meeting.won.named', { name: guestName(winner) });
}

/** @type {(meeting: Meeting, reader?: number) => string} How it was decided, or '' if it was simply played out. */
function mannerOf(meeting, reader) {
  const { how, result } = meeting;
  const loser = result && result !== 'draw' && meeting[otherSeat(result)];
  if (how !== 'conceded' || !loser) return result ? tryText(`meeting.how.${how}`) : '';
  return loser.guest === reader ? t('meeting.conceded.you') : t('meeting.conceded.named', { name: guestName(loser) });
}

/** @param {Meeting} meeting */
function stonesOf({ stones, how, result }) {
  if (!stones || (how !== 'played' && how !== 'time_up')) return '';
  const score = scoreLine([stones.south, stones.north]);
  return result === 'draw' && stones.south !== stones.north ? t('meeting.agreedAt', { score }) : score;
}

/**
 * How a meeting ended, such as "You won · 27 – 21", the winner's stones first.
 * @type {(meeting: Meeting, reader?: number) => string}
 */
export const summaryOf = (meeting, reader) =>
  joinWithDots([
    resultOf(meeting, reader),
    stonesOf(meeting),
    mannerOf(meeting, reader),
    meeting.struck_out && t('meeting.struckOut'),
  ]);

/**
 * What became of the games of those who did not complete a round robin. Past `mostNamed`, they are only counted.
 * @type {(withdrawals: import('./types.js').Withdrawal[], mostNamed?: number) => string}
 */
export const withdrawalWords = (withdrawals, mostNamed = Infinity) =>
  /** @type {const} */ (['struck_out', 'forfeited'])
    .flatMap((rule) => {
      const names = withdrawals.filter(({ games }) => games === rule).map(guestName);
      const who = names.length > mostNamed ? t('withdrawn.many', { count: names.length }) : names.join(', ');
      return names.length ? t(`withdrawn.${rule}`, { who }) : [];
    })
    .join(' ');

/**
 * Such as "2½". A tie-break may end in a quarter.
 * @param {number} points
 */
export function pointsFigure(points) {
  const fraction = ['', '¼', '½', '¾'][(points % 1) * 4];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

/**
 * Such as "4:07". Rounded up, so that it reads 0:00 only when the time has gone.
 * @param {number} ms
 */
export const countdown = (ms) => formatSeconds(Math.ceil(ms / 1000));

/**
 * Whole minutes, which are calmer, until the last two.
 * @param {number | null} ms
 */
export function timeLeftWords(ms) {
  if (ms === null) return '';
  if (ms === 0) return t('time.up');
  return ms < 120_000 ? t('time.left', { time: countdown(ms) }) : t('time.minutes', { count: Math.round(ms / 60_000) });
}

/**
 * The wait for the next round if there is one, or else what is left of a time limit.
 * @type {(live: import('./live-event.js').LiveEvent, limitMs?: number | null) => string}
 */
export function waitWords(live, limitMs) {
  const untilRound = live.timeLeft(live.event?.next_round_in_ms);
  return untilRound === null
    ? timeLeftWords(live.timeLeft(limitMs))
    : t('round.startsIn', { time: countdown(untilRound) });
}

/**
 * The heading and text of a `noticePage` while there is no event to show, and otherwise null.
 * @param {import('./live-event.js').LiveEvent} live
 * @returns {[string, string] | null}
 */
export function obstacleTo({ code, event, problem, closed, unreachable }) {
  if (closed === 'deleted') return [t('missing.deleted'), t('missing.deletedText')];
  if (problem?.code === 'no_such_event' || problem?.code === 'bad_request')
    return [t('missing.event'), t('missing.eventText', { code })];
  if (problem?.reason === 'damaged') return [t('missing.damagedEvent'), t('missing.damagedEventText')];
  if (event) return null;
  if (problem) return [t('loading.busy'), explain({ code: problem.code, reason: problem.reason })];
  return unreachable ? [t('status.reconnecting'), t('loading.unreachable')] : [t('loading.event'), ''];
}
