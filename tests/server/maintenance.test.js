// `pitstone backup`, restoring a backup, and `pitstone check`.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sql, storeIn } from '../support/data-folder.js';
import { comeBack, historyOf, playOn, startGame } from '../support/game.js';
import { pitstone, startServer, temporaryFolder } from '../support/server.js';

const flags = ['--rate-limit', '0'];

test('a backup taken during play restores to a server where the same people play on', async (t) => {
  const server = await startServer(t, { flags });
  const resting = await startGame(server);
  const moves = await playOn(resting, 9);

  const file = join(temporaryFolder(), 'monday night.db');
  let backup;
  const backingUp = pitstone('backup', '--data', server.data, file).then((outcome) => (backup = outcome));
  const keepPlaying = async () => {
    while (!backup) await playOn(await startGame(server), 10);
  };
  await Promise.all([backingUp, keepPlaying()]);
  assert.equal(backup.status, 0, backup.stderr);
  await playOn(resting, 2);

  const data = temporaryFolder();
  copyFileSync(file, storeIn(data));
  assert.equal((await pitstone('check', '--data', data)).status, 0);
  const restored = await startServer(t, { flags, data });
  const state = await comeBack(restored, resting);
  assert.deepEqual([state.history, state.seats.south.name], [historyOf(moves), 'Ama']);
  assert.equal((await playOn(resting)).at(-1).status, 'over');
});

test('a backup never replaces a file, and says when it cannot be written', async (t) => {
  const { data } = await startServer(t);
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'taken.db'), 'precious');
  for (const file of [join(folder, 'taken.db'), join(folder, 'no-such-folder', 'new.db')]) {
    const { status, stderr } = await pitstone('backup', '--data', data, file);
    assert.equal(status, 1);
    assert.ok(stderr.includes(file), stderr);
  }
  assert.equal(readFileSync(join(folder, 'taken.db'), 'utf8'), 'precious');
  assert.deepEqual(readdirSync(folder), ['taken.db']);
});

test('backup and check refuse a folder without a store, and put nothing in it', async () => {
  const data = temporaryFolder();
  for (const command of [['check'], ['backup', join(data, 'copy.db')]]) {
    const { status, stderr } = await pitstone(...command, '--data', data);
    assert.equal(status, 1);
    assert.match(stderr, /no database.*--data/);
  }
  assert.deepEqual(readdirSync(data), []);
});

test('check', async (t) => {
  const server = await startServer(t, { flags });
  const [sound, spoilt] = [await startGame(server), await startGame(server)];
  await Promise.all([playOn(sound), playOn(spoilt, 8)]);
  // The offer causes the moves before it to be copied into the journal.
  await spoilt.south.request('offer', { table: spoilt.table, what: 'draw' });

  await t.test('passes a sound store while it is being served', async () => {
    const { status, stdout } = await pitstone('check', '--data', server.data);
    assert.equal(status, 0);
    assert.match(stdout, /Tables: 2\..* Problems: 0\./);
  });
  await server.stop();

  const room = `(SELECT id FROM rooms WHERE code = '${spoilt.table}')`;
  const entry = `room = ${room} AND seq = 6`;
  const faults = {
    'a missing entry': `DELETE FROM journal WHERE ${entry}`,
    'an unreadable entry': `UPDATE journal SET fact = 'smudge' WHERE ${entry}`,
    'an illegal move': `UPDATE journal SET fact = json_set(fact, '$.move', 'Z') WHERE ${entry}`,
    'a summary that disagrees': `UPDATE rooms SET south_store = 40 WHERE id = ${room}`,
  };
  for (const [fault, statement] of Object.entries(faults)) {
    await t.test(`names the table with ${fault}, and no other`, async () => {
      const data = temporaryFolder();
      copyFileSync(storeIn(server.data), storeIn(data));
      sql(data, statement);
      const { status, stdout, stderr } = await pitstone('check', '--data', data);
      assert.equal(status, 1);
      assert.match(stdout + stderr, new RegExp(spoilt.table));
      assert.doesNotMatch(stdout + stderr, new RegExp(sound.table));
    });
  }

  await t.test('a table with a broken journal is refused, and the others are still served', async () => {
    sql(server.data, faults['an illegal move']);
    await server.start();
    assert.equal((await comeBack(server, sound)).status, 'over');
    const { code, reason } = await sound.south.ask('watch', { table: spoilt.table });
    assert.deepEqual([code, reason], ['unavailable', 'damaged']);
    assert.equal((await sound.south.request('create', { game: 'kalah' })).status, 'waiting');
  });
});
