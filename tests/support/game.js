// Sets up and plays games over the protocol.
import assert from 'node:assert/strict';
import { arrive } from './client.js';

/** Seats two new people at a new table. `state` follows the moves made through `sow` and `playOn`. */
export async function startGame(server, { names = ['Ama', 'Kofi'], ...settings } = {}) {
  const [south, north] = await Promise.all(names.map((name) => arrive(server, { name })));
  const { table } = await south.request('create', { game: 'kalah', ...settings });
  const state = await north.request('join', { table });
  return { south, north, table, state };
}

/** Has the player to move make `move`, and gives the `sown`. */
export async function sow(game, move) {
  const { position, ply, takebacks } = game.state;
  const sown = await game[position.turn].request('sow', { table: game.table, ply, takebacks, move });
  game.state = { ...sown, ply: ply + 1 };
  return sown;
}

/** A legal move, with the first of any choices that it still needs. */
async function wholeMove(game, begun) {
  if (!game.state.starts) return begun;
  const { move, choices } = await game.south.request('preview', { table: game.table, move: begun });
  if (!choices.length) return move;
  return choices[0].done ? choices[0].move : wholeMove(game, choices[0].move);
}

/** Plays `count` moves, or to the end, always the same way. Gives each `sown`. */
export async function playOn(game, count = Infinity) {
  const moves = [];
  while (moves.length < count && game.state.status === 'playing') {
    const { legal, ply } = game.state;
    moves.push(await sow(game, await wholeMove(game, legal[ply % legal.length])));
  }
  return moves;
}

/** The position's holes (the pits, then the stores) after `steps`, worked out as a client that knows no rules would. */
export function holesAfter({ pits, stores }, steps = []) {
  const holes = [...pits, ...stores];
  for (const { kind, from, to, count, into } of steps) {
    if (kind === 'drop') {
      for (const hole of into) holes[hole] += 1;
    } else {
      holes[from] -= count;
      if (to !== undefined) holes[to] += count;
    }
  }
  return holes;
}

/** Brings both players back on new connections, as after a restart, and gives the table as it stands. */
export async function comeBack(server, game) {
  for (const seat of ['south', 'north']) {
    game[seat] = await arrive(server, { token: game[seat].token });
    game.state = await game[seat].request('watch', { table: game.table });
    assert.equal(game.state.you, seat);
  }
  return game.state;
}

/** What `table.history` should hold after these `sown` messages. */
export const historyOf = (moves) => moves.map(({ move, by, steps, again }) => ({ move, by, steps, again }));
