// What the server does when its store is deleted, moved or replaced while it runs.
import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { arrive } from '../support/client.js';
import { storeIn } from '../support/data-folder.js';
import { comeBack, historyOf, playOn, startGame } from '../support/game.js';
import { get, untilReadiness } from '../support/http.js';
import { pitstone, startServer, temporaryFolder } from '../support/server.js';
import { until } from '../support/wait.js';

const flags = ['--rate-limit', '0'];
const unusedPath = () => join(temporaryFolder(), 'data');

async function gameInPlay(t, data = unusedPath()) {
  const server = await startServer(t, { flags, data });
  const game = await startGame(server);
  return { server, game, moves: await playOn(game, 4) };
}

async function assertMoveRefused(game) {
  const { position, ply, legal } = game.state;
  assert.equal((await game[position.turn].ask('sow', { table: game.table, ply, move: legal[0] })).code, 'unavailable');
}

async function assertSurvivesCrash(server, game, moves) {
  await server.kill();
  await server.start();
  assert.deepEqual((await comeBack(server, game)).history, historyOf(moves));
}

async function backupOf(data) {
  const file = join(temporaryFolder(), 'backup.db');
  assert.equal((await pitstone('backup', '--data', data, file)).status, 0);
  return file;
}

const faults = {
  'the folder is deleted': [/deleted or moved/, (data) => rmSync(data, { recursive: true })],
  'the folder is replaced by a copy': [
    /replaced/,
    (data) => {
      cpSync(data, `${data}.copy`, { recursive: true });
      renameSync(data, `${data}.old`);
      renameSync(`${data}.copy`, data);
    },
  ],
  'the database is deleted': [/pitstone\.db has been deleted/, (data) => rmSync(storeIn(data))],
  'the log is deleted': [/db-wal has been deleted/, (data) => rmSync(`${storeIn(data)}-wal`)],
  'the lock is deleted': [/lock has been deleted/, (data) => rmSync(join(data, 'pitstone.lock'))],
  'a backup is moved over the database': [/replaced/, async (data) => renameSync(await backupOf(data), storeIn(data))],
  'a backup is copied over the database': [
    /overwritten/,
    async (data) => copyFileSync(await backupOf(data), storeIn(data)),
  ],
};

describe('moves are refused, and the log says why', { concurrency: true }, () => {
  for (const [name, [cause, inject]] of Object.entries(faults)) {
    test(`when ${name}`, async (t) => {
      const { server, game } = await gameInPlay(t);
      await inject(server.data);
      await assertMoveRefused(game);
      assert.equal((await get(server, '/readyz')).status, 503);
      await until(() => cause.test(server.stderr), 'the owner to be told');
      assert.doesNotMatch(server.stderr, /disk full/);
    });
  }
});

test('an idle server notices, and play resumes when the folder is moved back', async (t) => {
  const { server, game, moves } = await gameInPlay(t);
  const elsewhere = unusedPath();
  renameSync(server.data, elsewhere);
  await untilReadiness(server, 503);
  await assertMoveRefused(game);

  renameSync(elsewhere, server.data);
  await untilReadiness(server, 200);
  moves.push(...(await playOn(game, 2)));
  await assertSurvivesCrash(server, game, moves);
  assert.equal(server.stderr.match(/deleted or moved/g).length, 1);
});

test('moves that were only in a deleted log are saved', async (t) => {
  const { server, game, moves } = await gameInPlay(t);
  rmSync(`${storeIn(server.data)}-wal`);
  await assertMoveRefused(game);
  await assertSurvivesCrash(server, game, moves);
});

test('a backup that is moved over the database is not mixed with the old log', async (t) => {
  const { server, game, moves } = await gameInPlay(t);
  const backup = await backupOf(server.data);
  const before = readFileSync(backup);
  await playOn(game, 3);
  renameSync(backup, storeIn(server.data));
  await assertMoveRefused(game);
  await server.stop();
  assert.ok(readFileSync(storeIn(server.data)).equals(before));
  await server.start();
  assert.deepEqual((await comeBack(server, game)).history, historyOf(moves));
});

test('only the second server on a path takes moves, and stopping the first loses none of them', async (t) => {
  const first = await gameInPlay(t);
  rmSync(first.server.data, { recursive: true });
  const { server, game, moves } = await gameInPlay(t, first.server.data);
  await assertMoveRefused(first.game);
  await first.server.stop();

  moves.push(...(await playOn(game, 2)));
  await assertSurvivesCrash(server, game, moves);
});

test('a link to the folder that is pointed elsewhere counts as a move', async (t) => {
  const link = unusedPath();
  symlinkSync(temporaryFolder(), link);
  const { game } = await gameInPlay(t, link);
  rmSync(link);
  symlinkSync(temporaryFolder(), link);
  await assertMoveRefused(game);
});

test("the server's own checkpoints are not taken for another program's writes", async (t) => {
  const server = await startServer(t, { flags });
  const before = readFileSync(storeIn(server.data));
  const person = await arrive(server);
  const create = () => person.request('create', { game: 'kalah' });
  while (readFileSync(storeIn(server.data)).equals(before)) await create();
  assert.equal((await create()).status, 'waiting');
});
