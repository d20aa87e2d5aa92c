// A scheduled arena that runs from start to finish with no host, while every node is killed and started again. It fails
// on a wrong score, a repeated opponent or a lost result, and measures the wait for a new opponent.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { startNodes } from '../support/nodes.js';
import { Postgres } from '../support/postgres.js';
import { ReconnectingPlayer } from '../support/reconnecting-player.js';
import { startServer } from '../support/server.js';
import { until, within } from '../support/wait.js';
import { percentile, print, printMachine, verdict } from './figures.js';
import { readOptions } from './options.js';

const options = readOptions({
  guests: [200, 'Who play; at least 4'],
  nodes: [3, 'On one PostgreSQL; with 1, the store is SQLite'],
  minutes: [3, 'The length of the arena; at least 1'],
  think: [400, 'The mean ms for a move'],
});
const flags = ['--rate-limit', '0'];
const lengthMs = Math.round(options.minutes * 60_000);
const log = { sent() {}, acknowledged() {}, fault: assert.fail };

/** Plays wherever they are called, and keeps their own account of it. */
class ArenaPlayer extends ReconnectingPlayer {
  /** By table, in the order of the calls: `calledAt`, and the `result` and `endedAt` if they saw the game end. */
  games = new Map();

  constructor(node) {
    super(node, log, () => Math.random() * 2 * options.think);
    this.connection.received.listen((message) => this.#note(message));
  }

  #note({ type, you, table, status, result }) {
    if (type === 'event' && you?.table && !this.games.has(you.table)) {
      this.games.set(you.table, { calledAt: performance.now() });
    }
    const game = this.games.get(table);
    if (status !== 'over' || !game || game.endedAt) return;
    Object.assign(game, { result, endedAt: performance.now() });
    this.requestWithRetry('leave', { table });
  }

  get waits() {
    const games = [...this.games.values()];
    return games
      .slice(1)
      .flatMap(({ calledAt }, index) => (games[index].endedAt ? calledAt - games[index].endedAt : []));
  }
}

/** A win is 2 and a draw 1, and both are doubled straight after two wins. */
function pointsFor(outcomes) {
  const isDoubled = (index) => outcomes[index - 1] === 'win' && outcomes[index - 2] === 'win';
  const points = outcomes.map((outcome, index) => ({ win: 2, draw: 1, loss: 0 })[outcome] * (isDoubled(index) ? 2 : 1));
  return points.reduce((sum, more) => sum + more, 0);
}

/** Checks a player's row against the tables themselves, which the event's journal does not hold. */
async function checkPlayer(player, standings) {
  const { guest, points } = player.event.you;
  const [outcomes, opponents] = [[], []];
  for (const [table, seen] of player.games) {
    const { you, result, reason, seats } = await player.requestWithRetry('watch', { table });
    await player.requestWithRetry('leave', { table });
    assert.ok(you && result, `The game at ${table} was not played out: ${reason}`);
    if (seen.endedAt) assert.equal(result, seen.result, `The result at ${table} changed`);
    outcomes.push(result === 'draw' ? 'draw' : result === you ? 'win' : 'loss');
    const opponent = seats[you === 'south' ? 'north' : 'south'].player;
    assert.notEqual(opponent, opponents.at(-1), `Guest ${guest} met their last opponent again at ${table}`);
    opponents.push(opponent);
  }
  assert.ok(outcomes.length >= 2, `Guest ${guest} was not paired again`);
  const row = standings.find((standing) => standing.guest === guest);
  const count = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
  assert.deepEqual(
    [row.wins, row.draws, row.losses, row.points, points],
    [count('win'), count('draw'), count('loss'), pointsFor(outcomes), pointsFor(outcomes)],
    `Guest ${guest} had ${outcomes}, and is given ${JSON.stringify(row)}`,
  );
}

printMachine();
const postgres = options.nodes > 1 ? await new Postgres().create({ durable: true }) : null;
const nodes = postgres
  ? await startNodes(null, postgres.newDatabase(), Array(options.nodes).fill({ flags }))
  : [await startServer(null, { flags })];
const players = Array.from({ length: options.guests }, (_, index) => new ArenaPlayer(nodes[index % nodes.length]));
try {
  const starts = Date.now() + 2000 + 25 * options.guests;
  const clock = { initial_ms: 180_000, increment_ms: 2000 };
  const arena = await Evening.create(nodes[0], { format: 'arena', starts_ms: starts, length_ms: lengthMs, clock });
  await arena.desk.close();
  const { event } = arena;
  async function join(player, index) {
    await player.requestWithRetry('join_event', { event, name: `Guest ${index + 1}` });
    await player.follow('open_event', { event });
  }
  await within(Promise.all(players.map(join)), 'the guests to join');

  await sleep(starts + lengthMs / 2 - Date.now());
  const killedAt = performance.now();
  await Promise.all(nodes.map((node) => node.kill()));
  await Promise.all(nodes.map((node) => node.start()));
  await until(() => players.every(({ backAt }) => backAt > killedAt), 'the players to come back');
  const backMs = performance.now() - killedAt;

  await sleep(starts + lengthMs - Date.now());
  await until(() => players.every((player) => player.event.phase === 'ended'), 'the arena to end');
  arena.desk = await arrive(nodes.at(-1));
  const { standings } = (await arena.host('open')).desk;
  await within(Promise.all(players.map((player) => checkPlayer(player, standings))), 'the games to be checked');

  const games = new Set(players.flatMap((player) => [...player.games.keys()])).size;
  const waits = players.flatMap((player) => player.waits);
  const [median, p95, longest] = [0.5, 0.95, 1].map((share) => (percentile(waits, share) / 1000).toFixed(1));
  print('arena', `${options.guests} guests for ${options.minutes} min; nodes: ${nodes.length}`);
  print('games', `${games}, with every result and score right, and no opponent twice running`);
  print('restart', `everyone was back within ${backMs.toFixed(0)} ms`);
  print('wait for an opponent', `median ${median} s, p95 ${p95} s, longest ${longest} s: ${verdict(median < 5)}`);
} finally {
  for (const player of players) player.leave();
  await Promise.all(nodes.map((node) => node.dispose()));
  await postgres?.stop();
}
