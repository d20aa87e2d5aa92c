// Tables that play scripted games to a schedule, and check every board that they are sent.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from '../../support/wait.js';
import { scriptedGame } from './kalah.js';

const games = Array.from({ length: 1009 }, (_, seed) => scriptedGame(seed));

/** For watchers, who stay for one game. */
export const longestGame = games.reduce((longest, game) => (game.length > longest.length ? game : longest));

export function checkBoard(game, expected, ply, holes) {
  if (ply !== expected || (holes && game[ply - 1].holes.some((stones, hole) => stones !== holes[hole]))) {
    throw new Error(`Move ${expected} was due, and the server sent ${holes} as move ${ply}`);
  }
}

export class Table {
  /** Called with when a move was due, and when both players had it. */
  onTold = () => {};
  ply = 0;
  #due = [];
  #heard = [0, 0];
  #busy = false;

  constructor(Client, port, number, game = games[number % games.length]) {
    Object.assign(this, { number, game });
    this.players = [0, 1].map((seat) => new Client(port, (ply, holes) => this.#hear(seat, ply, holes)));
  }

  async sitDown() {
    this.code = (await this.players[0].open()).table;
    await this.players[1].join(this.code);
    return this;
  }

  get idle() {
    return !this.#busy;
  }

  /** A move that is held up by the one before keeps its time, so that a stall counts in full. */
  moveAt(due) {
    this.#due.push(due);
    if (!this.#busy) this.#carryOn();
  }

  hangUp() {
    for (const player of this.players) player.hangUp();
  }

  #carryOn() {
    this.#busy = this.#due.length > 0;
    if (this.#busy) this.players[this.game[this.ply].seat].sow(this.ply, this.game[this.ply].pit);
  }

  #hear(seat, ply, holes) {
    checkBoard(this.game, ++this.#heard[seat], ply, holes);
    if (this.#heard[1 - seat] < ply) return;
    this.onTold(this.#due.shift(), performance.now());
    if (++this.ply < this.game.length) this.#carryOn();
    else this.#playAgain();
  }

  async #playAgain() {
    this.number += 101;
    [this.game, this.ply, this.#heard] = [games[this.number % games.length], 0, [0, 0]];
    this.code = (await this.players[0].openAgain()).table;
    await this.players[1].joinAgain(this.code);
    this.#carryOn();
  }
}

/** Gives `make(0)` to `make(count - 1)`, with a hundred under way at a time. */
export async function inTurn(count, make) {
  const made = [];
  const work = async () => {
    while (made.length < count) await (made[made.length] = make(made.length));
  };
  await Promise.all(Array.from({ length: 100 }, work));
  return Promise.all(made);
}

export const seatTables = (Client, port, count) => inTurn(count, (number) => new Table(Client, port, number).sitDown());

export const untilIdle = (tables) => until(() => tables.every((table) => table.idle), 'the last moves');

/** Takes tables to different stages of their games, as they would be after hours of play. */
export async function stagger(tables) {
  await inTurn(tables.length, (index) => {
    const table = tables[index];
    const ply = Math.floor(((index * 0.618) % 1) * table.game.length);
    return new Promise((reached) => {
      table.onTold = () => table.ply + 1 === ply && reached();
      for (let move = 0; move < ply; move++) table.moveAt(0);
      if (ply === 0) reached();
    });
  });
}

/** Plays `rate` moves a second over all the tables in turn, until `enough()`. Gives how late it was for each. */
export async function play(tables, rate, enough) {
  const lateness = [];
  for (const first = performance.now(); !enough(); await sleep(1)) {
    const now = performance.now();
    for (let due; (due = first + (1000 * lateness.length) / rate) <= now; lateness.push(now - due)) {
      tables[lateness.length % tables.length].moveAt(due);
    }
  }
  return lateness;
}

export function after(seconds) {
  const end = performance.now() + 1000 * seconds;
  return () => performance.now() >= end;
}
