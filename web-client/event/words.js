// An event in words, for guests, the wall and the desk alike.
import { explain } from '../app/notices.js';
import { dotted, t, tryText } from '../app/text.js';
import words from '../catalogues/en/event.js';
import { bringIn } from '../panels/prepare.js';
import { clockName, gameName, guestName, scoreLine, timeFace } from '../table/words.js';

/** @import { HostedEvent, Meeting } from './types.js' */

bringIn(words);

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
  dotted([gameName(game), clock && clockName(clock), games === 2 && t('format.pair')]);

/**
 * Where the evening has got to, such as "Round 2 of 5".
 * @param {HostedEvent} event
 */
export function progressOf({ phase, format, round, rounds }) {
  if (phase === 'gathering' || phase === 'ended') return t(`phase.${phase}`);
  const counted =
    format !== 'mixer' && round > 0 && t(rounds ? 'round.of' : 'round.number', { round, rounds: rounds ?? 0 });
  return dotted([counted, (phase !== 'running' || !counted) && t(`phase.${phase}`)]);
}

/** @type {(event: HostedEvent, time: string) => string} */
export function progressAnd(event, time) {
  const goesWithoutSaying = time && event.format === 'mixer' && event.phase === 'running';
  return dotted([!goesWithoutSaying && progressOf(event), time]);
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
  if (!winner) return t('meeting.calledOff');
  return winner.guest === reader ? t('meeting.won.you') : t('meeting.won.named', { name: guestName(winner) });
}

/**
 * How a meeting was decided, or '' if it was simply played out.
 * @param {Meeting} meeting
 */
export const mannerOf = ({ how }) => tryText(`meeting.how.${how}`);

/** @param {{south: number, north: number}} stones */
export const stonesOf = ({ south, north }) => scoreLine([south, north]);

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
export const countdown = (ms) => timeFace(Math.ceil(ms / 1000));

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
