// Kills a server again and again while people play, and checks that it loses no move that anyone was told of.
import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { comeBack, historyOf, sow, startGame } from './game.js';
import { get } from './http.js';

const tablesAtOnce = 24;

/** Two people who play game after game, and remember every move that either was told of. */
class Pair {
  /** For each table, its `sown` messages by ply. */
  acknowledged = new Map();
  #unanswered = null;

  constructor(game) {
    this.game = game;
  }

  /** Plays until the server dies, calling `onMove` after each move. */
  async play(onMove) {
    const { game } = this;
    try {
      for (;;) {
        if (game.state.status === 'over') await this.#newTable();
        const { ply, legal, position } = game.state;
        this.#unanswered = { seat: position.turn, ply, move: legal[randomInt(legal.length)] };
        await sow(game, this.#unanswered.move);
        this.#unanswered = null;
        onMove();
      }
    } catch (error) {
      if (!/closed with code 1006/.test(error.message)) throw error;
    }
    for (const client of [game.south, game.north]) {
      await client.closed();
      for (const sown of client.received.filter(({ type }) => type === 'sown')) {
        if (!this.acknowledged.has(sown.table)) this.acknowledged.set(sown.table, []);
        this.acknowledged.get(sown.table)[sown.ply] = sown;
      }
    }
  }

  /** Comes back as a page would, sending again the move that had no answer. Gives whether it had been stored. */
  async resume(server) {
    const { game } = this;
    const found = await comeBack(server, game);
    if (!this.#unanswered) return false;
    const { seat, ply, move } = this.#unanswered;
    await game[seat].request('sow', { table: game.table, ply, move });
    game.state = await game[seat].request('watch', { table: game.table });
    assert.deepEqual([game.state.ply, game.state.history[ply].move], [ply + 1, move], 'It should be played once');
    return found.ply > ply;
  }

  async #newTable() {
    const { game } = this;
    const { table } = await game.south.request('create', { game: 'kalah' });
    game.state = await game.north.request('join', { table });
    game.table = table;
  }
}

async function assertStored(server, table, acknowledged) {
  const { history } = JSON.parse((await get(server, `/api/tables/${table}`)).text);
  assert.deepEqual(history?.slice(0, acknowledged.length), historyOf(acknowledged), `Table ${table} lost a move`);
}

/** The server needs `--rate-limit 0`. It is left killed, and the result is a sentence that says how much was played. */
export async function crashUnderLoad(server, rounds) {
  const games = await Promise.all(Array.from({ length: tablesAtOnce }, () => startGame(server)));
  const pairs = games.map((game) => new Pair(game));
  let storedUnanswered = 0;

  for (let round = 0; round < rounds; round++) {
    let movesLeft = randomInt(1, 600);
    let killed;
    // The delay lets the kill fall anywhere in a commit, not always just after one.
    const onMove = () => {
      if (--movesLeft === 0) killed = sleep(randomInt(15)).then(() => server.kill());
    };
    await Promise.all(pairs.map((pair) => pair.play(onMove)));
    assert.ok(killed, `The server dropped its players by itself:\n${server.stderr}`);
    await killed;

    await server.start();
    for (const { game, acknowledged } of pairs)
      await assertStored(server, game.table, acknowledged.get(game.table) ?? []);
    storedUnanswered += (await Promise.all(pairs.map((pair) => pair.resume(server)))).filter(Boolean).length;
  }

  const tables = pairs.flatMap(({ acknowledged }) => [...acknowledged]);
  for (const [table, acknowledged] of tables) await assertStored(server, table, acknowledged);
  await server.kill();

  const moves = tables.reduce((sum, [, acknowledged]) => sum + acknowledged.length, 0);
  return `${moves} moves at ${tables.length} tables; ${storedUnanswered} were stored but not yet answered`;
}
