// A table in words: "you" to a player, and everyone else by name.
import { t, tryText } from '../app/text.js';

/** @import { Move, Seat, Table, TableOutline, TimeControl } from '../types.js' */

/** @type {Seat[]} */
export const SEATS = ['south', 'north'];

/** @type {(seat: Seat) => Seat} */
export const other = (seat) => (seat === 'south' ? 'north' : 'south');

/** @type {(table: TableOutline, seat: Seat | null) => boolean} */
export const holds = ({ you }, seat) => seat !== null && (you === seat || you === 'both');

/** @param {import('../event/types.js').Named} guest */
export const guestName = ({ guest, name }) => name || t('guest.numbered', { number: guest });

/** @type {(table: TableOutline, seat: Seat) => string} */
export function nameOf(table, seat) {
  if (table.you === seat) return t('you');
  if (table.opponent === 'local') return t(`seat.${seat}`);
  const guest = table.event?.guests[seat];
  if (guest) return guestName(guest);
  return table.seats[seat] ? table.seats[seat].name || t(`nameless.${seat}`) : t('seat.free');
}

/**
 * A sentence about a player: the catalogue's `key.you` for the reader, and `key.named` for anyone else.
 * @type {(table: TableOutline, seat: Seat, key: string, values?: Record<string, string | number>) => string}
 */
export const about = (table, seat, key, values) =>
  tryText(`${key}.${table.you === seat ? 'you' : 'named'}`, { name: nameOf(table, seat), ...values });

/** @param {string} game */
export const gameName = (game) => tryText(`game.${game}.name`) || game;

/** @param {TimeControl} clock */
export const clockName = ({ initial_ms, increment_ms }) =>
  t('clock.control', { minutes: Math.round(initial_ms / 600) / 100, seconds: increment_ms / 1000 });

/**
 * Rounded down, so that it never promises time that is not there.
 * @param {number} ms
 */
export function clockFace(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const pad = (part) => String(part).padStart(2, '0');
  const tenths = seconds < 10 ? `.${Math.floor(ms / 100) % 10}` : '';
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}${tenths}`;
}

/**
 * What a move did besides sowing, each with the seat that gained.
 * @param {Table} table
 * @param {Move} move
 */
export function effectsOf(table, move) {
  const effects = [];
  for (const kind of /** @type {const} */ (['capture', 'sweep'])) {
    for (const [index, seat] of SEATS.entries()) {
      const store = table.board.pits.length + index;
      const count = move.steps.reduce(
        (sum, step) => sum + (step.kind === kind && step.to === store ? step.count : 0),
        0,
      );
      const text = about(table, seat, `move.${kind}`, { count });
      if (count) effects.push({ kind, seat, text, short: t(`effect.${kind}`, { count }) });
    }
  }
  if (move.again) effects.push({ kind: 'again', seat: move.by, text: t('move.again'), short: t('effect.again') });
  return effects;
}

/** @type {(table: Table, move: Move) => string} */
export const moveTitle = (table, { by, move }) => about(table, by, 'move.sowed', { move });

/** @type {(table: TableOutline, turn: Seat | null) => string} */
export function standing(table, turn) {
  const { status, result } = table;
  if (status === 'waiting') return t('status.waiting');
  if (status === 'playing' && turn) return about(table, turn, 'status.turn');
  if (result === 'draw') return t('result.draw');
  return result ? about(table, result, 'result.win') : t('result.none');
}

/**
 * Why the game ended.
 * @param {Table} table
 */
export function ending(table) {
  const { result, reason } = table;
  const loser = result && result !== 'draw' && other(result);
  return (loser && about(table, loser, `reason.${reason}`)) || tryText(`reason.${reason}`);
}

/** @type {(table: Table, hole: number) => string} */
export function holeName(table, hole) {
  const { pits } = table.board;
  return hole < pits.length
    ? about(table, pits[hole].owner, 'hole.pit', { pit: pits[hole].name })
    : about(table, SEATS[hole - pits.length], 'hole.store');
}
