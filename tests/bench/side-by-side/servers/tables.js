// Kalah tables in memory, for the `ws` and Bun servers. They speak as much of our protocol as the generator uses.
// A player has a set of `tables`, and `tellAll(table, text)`. It may also have `onFollow(code)` and `onLeave(code)`.
import { randomBytes } from 'node:crypto';
import { isLegal, legalPits, opening, PIT_NAMES, sow } from '../kalah.js';

const SEATS = ['south', 'north'];
const tables = new Map();

function standing({ code, holes, turn, moves }) {
  const legal = turn === null ? [] : legalPits(holes, turn);
  return {
    table: code,
    seq: moves.length,
    position: { pits: holes.slice(0, 12), stores: holes.slice(12), turn: SEATS[turn] ?? null },
    legal: legal.map((pit) => PIT_NAMES[pit]),
    status: turn === null ? 'over' : 'playing',
  };
}

function show(player, table) {
  if (!table.audience.has(player)) player.onFollow?.(table.code);
  table.audience.add(player);
  player.tables.add(table);
  return { type: 'table', ...standing(table), ply: table.moves.length, history: table.moves };
}

function leave(player, table) {
  player.onLeave?.(table.code);
  table.audience.delete(player);
  player.tables.delete(table);
  if (table.turn === null && table.audience.size === 0) tables.delete(table.code);
  return { type: 'ok' };
}

const requests = {
  hello: (player, _, { token }) => ({
    type: 'welcome',
    token: (player.token = token ?? randomBytes(16).toString('hex')),
  }),
  create(player) {
    const code = randomBytes(6).toString('base64url');
    tables.set(code, { code, holes: opening(), turn: 0, moves: [], seats: [player.token], audience: new Set() });
    return show(player, tables.get(code));
  },
  join(player, table) {
    if (table.seats.length < 2 && !table.seats.includes(player.token)) table.seats.push(player.token);
    return show(player, table);
  },
  watch: show,
  leave,
  sow(player, table, { ply, move }) {
    const [seat, pit] = [table.turn, PIT_NAMES.indexOf(move)];
    if (table.seats[seat] !== player.token || ply !== table.moves.length || !isLegal(table.holes, seat, pit)) {
      return { type: 'error', code: 'illegal_move' };
    }
    const { into, next } = sow(table.holes, seat, pit);
    table.turn = next;
    table.moves.push(move);
    const steps = [
      { kind: 'lift', from: pit, count: into.length },
      { kind: 'drop', into },
    ];
    const sown = { type: 'sown', ...standing(table), ply, move, by: SEATS[seat], steps, again: next === seat };
    player.tellAll(table, JSON.stringify(sown));
    return null;
  },
};

/** Gives the text of the answer, or null if the player has been told with everyone else. */
export function serve(player, text) {
  const request = JSON.parse(text);
  const answer = requests[request.type](player, tables.get(request.table), request);
  return answer && JSON.stringify({ ...answer, re: request.id });
}

export const hangUp = (player) => player.tables.forEach((table) => leave(player, table));
