// Measures start-up time and idle memory with many games stored, finished or waiting for a move by days, compared with an empty server.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql, storeIn } from '../support/data-folder.js';
import { playOn, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { memory } from '../support/process.js';
import { Server } from '../support/server.js';
import { mebibytes, meterCpu, percent, percentile, print, printMachine, verdict } from './figures.js';
import { readOptions } from './options.js';
import { Players } from './players.js';

const options = readOptions({
  games: [1_000_000, 'Finished games to store, 0 or 100 or more; a million take about 3 GB of temporary space'],
  waiting: [0, 'Games by days to store, each waiting for a move, 0 or 100 or more'],
  starts: [15, 'Times to start each server'],
});
const realGames = 100;

/** Stores `count` games, of which the first few are really played, each by `play(server, seed)`. */
async function storeGames(server, count, play) {
  if (count === 0) return;
  await server.start();
  await Promise.all(Array.from({ length: realGames }, (_, seed) => play(server, seed)));
  await server.dispose();
  copyGames(server.data, count);
}

async function playToTheEnd(server, seed) {
  const players = await Players.sitDown(server, { seed });
  while (players.state.status !== 'over') await players.move();
  players.leave();
}

async function playOpeningByDays(server, seed) {
  const game = await startGame(server, { names: ['Player', 'Player'], clock: { days: [1, 3, 7][seed % 3] } });
  await playOn(game, 10);
}

// Playing them all would take hours, so the real games are copied, each with a code and two people of its own.
function copyGames(data, count) {
  const before = Number(sql(data, 'SELECT max(id) FROM rooms')) - realGames;
  const letter = (place) => `substr('BCDFGHJKMN', 1 + n / ${10 ** place} % 10, 1)`;
  const code = [0, 1, 2, 3, 4, 5, 6].map(letter).join(' || ');
  const renamed = (player) => `(substr(${player}, 1, length(${player}) - 7) || printf('%07d', n))`;
  const columns = sql(data, "SELECT name FROM pragma_table_info('rooms')").split('\n');
  const changed = { id: 'n', code, south: renamed('south'), north: renamed('north') };
  const copies = `copies CROSS JOIN real_rooms ON real_rooms.id = ${before} + 1 + n % ${realGames}`;
  sql(
    data,
    `PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -500000;
     CREATE TEMP TABLE real_rooms AS SELECT * FROM rooms WHERE id > ${before};
     CREATE TEMP TABLE real_people AS
       SELECT * FROM people WHERE player IN (SELECT south FROM real_rooms UNION SELECT north FROM real_rooms);
     CREATE TEMP TABLE real_journal AS SELECT *, fact ->> 'player' AS player FROM journal WHERE room > ${before};
     CREATE INDEX temp.rooms_in_order ON real_rooms (id);
     CREATE INDEX temp.people_in_order ON real_people (player);
     CREATE INDEX temp.journal_in_order ON real_journal (room, seq);
     CREATE TEMP TABLE copies AS SELECT value AS n FROM generate_series(${before + realGames + 1}, ${before + count});
     INSERT INTO rooms SELECT ${columns.map((name) => changed[name] ?? name)} FROM ${copies};
     INSERT INTO people SELECT ${renamed('player')}, token_hash, name, name_from
       FROM ${copies} CROSS JOIN real_people ON player IN (south, north);
     INSERT INTO journal
       SELECT n, entry.seq, play_ms, wall_ms, iif(player IS NULL, fact, replace(fact, player, ${renamed('player')}))
       FROM ${copies} CROSS JOIN real_journal AS entry ON room = real_rooms.id;
     PRAGMA journal_mode = WAL;`,
  );
}

/** Gives the milliseconds until it listens, and its memory once it has settled. */
async function startOnce(server) {
  const started = performance.now();
  await server.start();
  const milliseconds = performance.now() - started;
  // By then it has looked for games by days that are due.
  await sleep(options.waiting ? 2500 : 1000);
  const idle = memory(server.pid).now;
  await server.stop();
  return { milliseconds, idle };
}

/** Gives the milliseconds to fetch each of some old games, which also shows that the copies are sound. */
async function fetchOldGames(server) {
  const codes = sql(
    server.data,
    `SELECT code FROM rooms WHERE id % ${Math.ceil((options.games + options.waiting) / 100)} = 0`,
  ).split('\n');
  await server.start();
  const times = [];
  for (const code of codes) {
    const started = performance.now();
    const { text } = await get(server, `/api/tables/${code}`);
    times.push(performance.now() - started);
    const { status, clock, seats } = JSON.parse(text);
    assert.deepEqual([status, seats?.north.name], [clock?.days ? 'playing' : 'over', 'Player'], text);
  }
  await server.stop();
  return times;
}

const [empty, full] = [0, 1].map(() => new Server({ flags: ['--rate-limit', '0'] }));
await storeGames(full, options.games, playToTheEnd);
await storeGames(full, options.waiting, playOpeningByDays);
const stored = sql(full.data, 'SELECT count(*), sum(seq), count(due_ms) FROM rooms').split('|').map(Number);
assert.deepEqual([stored[0], stored[2]], [options.games + options.waiting, options.waiting]);
// A first start also creates the store, or flushes the copies to disk, so it is not counted.
for (const server of [empty, full]) await startOnce(server);

const readCpu = meterCpu({ benchmark: process.pid });
const runs = { empty: [], full: [] };
for (let start = 0; start < options.starts; start++) {
  runs.empty.push(await startOnce(empty));
  runs.full.push(await startOnce(full));
}
const { others } = readCpu();
const fetches = await fetchOldGames(full);

printMachine();
print(
  'stored',
  `${stored[0]} games, ${stored[2]} of them waiting, ${stored[1]} entries, ${mebibytes(statSync(storeIn(full.data)).size / 2 ** 20)}`,
);
for (const [label, field, show] of [
  ['start-up', 'milliseconds', (time) => `${time.toFixed(1)} ms`],
  ['idle memory', 'idle', mebibytes],
]) {
  const [without, withGames] = [runs.empty, runs.full].map((each) =>
    percentile(
      each.map((run) => run[field]),
      0.5,
    ),
  );
  print(
    label,
    `${show(withGames)}, empty ${show(without)} (medians); within twice: ${verdict(withGames <= 2 * without)}`,
  );
}
print('opening an old game', `${percentile(fetches, 0.5).toFixed(1)} ms (median of ${fetches.length})`);
print('rest of the machine', percent(others));
