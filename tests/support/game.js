// Sets up and plays games over the protocol.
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

/** Plays `count` moves, or to the end, always the same way. Gives each `sown`. */
export async function playOn(game, count = Infinity) {
  const moves = [];
  while (moves.length < count && game.state.status === 'playing') {
    const { legal, ply } = game.state;
    moves.push(await sow(game, legal[ply % legal.length]));
  }
  return moves;
}
