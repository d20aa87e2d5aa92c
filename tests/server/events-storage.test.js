// An event survives a crash and a backup, and `pitstone check` finds a damaged one.
import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { sql, storeIn } from '../support/data-folder.js';
import { Evening } from '../support/evening.js';
import { historyOf, playOn } from '../support/game.js';
import { pitstone, startServer, temporaryFolder } from '../support/server.js';

const flags = ['--rate-limit', '0'];
const names = ['Ama', 'Kofi', 'Esi', 'Yaw'];

/** A Swiss event in its second and last round: one game is under way, and the other meeting has been called. */
async function eveningInPlay(server) {
  const evening = await Evening.create(server, { format: 'swiss', rounds: 2, prompts: ['Who taught you?'] }, names);
  await evening.concedeRound();
  await evening.host('announce', { text: 'Last round' });
  await evening.host('start_round');
  const [begun, called] = await evening.openMeetings();
  const moves = await playOn(await evening.sitDown(begun), 7);
  await evening.desk.latest('event', ({ round, desk }) => round === 2 && desk.meetings[0].status === 'playing');
  return { evening, begun, called, moves, before: await stateOf(evening) };
}

const stateOf = async (evening) => ({ ...(await evening.host('open')), re: null });

/** Fails unless `server` has the evening as it was left, and lets it be played to its end. */
async function assertGoesOn(server, { evening, begun, called, moves, before }) {
  await evening.comeBack(server);
  assert.deepEqual(await stateOf(evening), before);
  const game = await evening.sitDown(begun);
  assert.deepEqual(game.state.history, historyOf(moves));
  await playOn(game);
  await evening.concede(called);
  const { standings } = (await evening.desk.latest('event', ({ phase }) => phase === 'ended')).desk;
  assert.deepEqual(
    standings.map(({ played }) => played),
    [2, 2, 2, 2],
  );
  assert.equal(
    standings.reduce((sum, { points }) => sum + points, 0),
    4,
  );
}

test('after kill -9 an event goes on from where it was', async (t) => {
  const server = await startServer(t, { flags });
  const inPlay = await eveningInPlay(server);
  await server.kill();
  await assertGoesOn(await server.start(), inPlay);
});

test('a game that ended just before kill -9 counts once', async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss' }, names.slice(0, 2));
  await evening.host('start_round');
  const [meeting] = await evening.openMeetings();
  const { north, table } = await evening.sitDown(meeting);
  await north.request('resign', { table });
  await server.kill();

  await evening.comeBack(await server.start());
  assert.equal((await evening.whenOver(meeting)).result, 'south');
  const { standings } = (await evening.host('open')).desk;
  assert.deepEqual(
    standings.map(({ played, points }) => [played, points]),
    [
      [1, 1],
      [1, 0],
    ],
  );
});

test('a round that kill -9 interrupts is whole or not begun, and asking again starts it once', async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss' }, names);
  const { event, secret, desk } = evening;
  desk.send({ type: 'host', event, secret, action: 'start_round', round: 1 });
  // The pong overtakes the answer, and shows that the server has the request.
  await desk.request('ping');
  await server.kill();

  await evening.comeBack(await server.start());
  const found = await evening.host('open');
  assert.equal(found.desk.meetings.length, 2 * found.round);
  const { round, desk: after } = await evening.host('start_round', { round: 1 });
  assert.deepEqual([round, after.meetings.length], [1, 2]);
  for (const meeting of after.meetings) await evening.sitDown(meeting);
});

test('a backup taken during an event restores to a server where it goes on', async (t) => {
  const server = await startServer(t, { flags });
  const inPlay = await eveningInPlay(server);
  const file = join(temporaryFolder(), 'thursday.db');
  const backup = await pitstone('backup', '--data', server.data, file);
  assert.equal(backup.status, 0, backup.stderr);
  await inPlay.evening.host('delete');

  const data = temporaryFolder();
  copyFileSync(file, storeIn(data));
  assert.equal((await pitstone('check', '--data', data)).status, 0);
  await assertGoesOn(await startServer(t, { flags, data }), inPlay);
});

test('check passes sound events, and names a damaged one, which alone is refused', async (t) => {
  const server = await startServer(t, { flags });
  const [sound, spoilt] = [await eveningInPlay(server), (await eveningInPlay(server)).evening];
  const passed = await pitstone('check', '--data', server.data);
  assert.equal(passed.status, 0, passed.stdout + passed.stderr);
  assert.match(passed.stdout, /Events: 2\..* Problems: 0\./);
  await server.stop();

  sql(
    server.data,
    `UPDATE event_journal SET fact = 'smudge' WHERE seq = 4 AND event = (SELECT id FROM events WHERE code = '${spoilt.event}')`,
  );
  const { status, stdout, stderr } = await pitstone('check', '--data', server.data);
  assert.equal(status, 1);
  assert.match(stdout + stderr, new RegExp(spoilt.event));
  assert.doesNotMatch(stdout + stderr, new RegExp(sound.evening.event));

  await assertGoesOn(await server.start(), sound);
  const { code, reason } = await sound.evening.desk.ask('open_event', { event: spoilt.event });
  assert.deepEqual([code, reason], ['unavailable', 'damaged']);
});
