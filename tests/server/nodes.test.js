// Play across two nodes on a real PostgreSQL, including an outage of the database and a rolling restart.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { comeBack, playOn } from '../support/game.js';
import { untilReadiness } from '../support/http.js';
import { metric, startNodes } from '../support/nodes.js';
import { password } from '../support/postgres.js';
import { pitstone } from '../support/server.js';
import { usePostgres } from '../support/stores.js';
import { until } from '../support/wait.js';

const clock = { initial_ms: 600_000, increment_ms: 0 };
const postgres = usePostgres();

const twoNodes = (t, flags = []) => startNodes(t, postgres.newDatabase(), [{ flags }, { flags }]);

async function gameAcross([one, two], settings) {
  const [south, north] = [await arrive(one, { name: 'Ama' }), await arrive(two, { name: 'Kofi' })];
  const { table } = await south.request('create', { game: 'kalah', ...settings });
  return { south, north, table, state: await north.request('join', { table }) };
}

const untilAllAnswer = (nodes, status) => Promise.all(nodes.map((node) => untilReadiness(node, status)));

test('players, watchers and guests share rooms across nodes', async (t) => {
  const nodes = await twoNodes(t, ['--rate-limit', '0']);
  const [one, two] = nodes;

  await t.test('a game, with its talk and its presence', async () => {
    const game = await gameAcross(nodes);
    const { table, south, north } = game;
    await south.latest('table', ({ seats }) => seats.north?.name === 'Kofi');
    await north.request('say', { table, text: 'Hello\t"there" 🐺' });
    assert.equal((await south.next('talk')).text, (await north.latest('talk')).text);
    const moves = await playOn(game);
    for (const player of [south, north]) {
      await player.latest('sown', ({ status }) => status === 'over');
      const heard = player.received.filter(({ type }) => type === 'sown');
      assert.deepEqual(
        heard.map(({ move }) => move),
        moves.map(({ move }) => move),
      );
    }
    await north.close();
    await south.latest('presence', (presence) => !presence.north);
  });

  await t.test('strangers who ask at the same moment', async () => {
    const seekers = await Promise.all([one, two, one, two].map((node) => arrive(node)));
    const answers = await Promise.all(seekers.map((seeker) => seeker.request('play_anyone', { game: 'kalah' })));
    assert.equal(new Set(answers.map(({ table }) => table)).size, 2);
  });

  await t.test('an event, which the owner then closes', async () => {
    const evening = await Evening.create(one, { format: 'round_robin' });
    for (const node of [two, one, two, two]) await Object.assign(evening, { server: node }).admit('Guest');
    const wall = await evening.openWall();
    for (let round = 0; round < 3; round++) await evening.concedeRound();
    const { standings } = (await wall.latest('event', ({ phase }) => phase === 'ended')).wall;
    assert.deepEqual(
      standings.map(({ points }) => points),
      [3, 2, 1, 0],
    );

    const { stdout } = await pitstone('close', '--database', one.database, evening.event);
    assert.equal(stdout, `Closed and erased event ${evening.event}.\n`);
    await Promise.all([wall, evening.desk].map((client) => client.next('event_closed')));
    assert.equal((await pitstone('close', '--database', one.database, evening.event)).status, 1);
  });
});

test('without the database, moves are refused and clocks stop, and play resumes by itself', async (t) => {
  const nodes = await twoNodes(t, ['--log-format', 'json']);
  const game = await gameAcross(nodes, { clock });
  const { table, south, north } = game;
  await playOn(game, 4);
  await postgres.stop();
  await untilAllAnswer(nodes, 503);
  assert.equal((await south.ask('resign', { table })).code, 'unavailable');
  const stopped = await Promise.all([south, north].map((player) => player.request('watch', { table })));
  assert.ok(stopped.every((view) => view.clock.paused));

  // Neither node can know that the other has lost the database too.
  assert.deepEqual(await Promise.all([south.closed(), north.closed()]), [1012, 1012]);
  await assert.rejects(arrive(nodes[0]), /503/);

  await postgres.start();
  await untilAllAnswer(nodes, 200);
  const left = (view) => view.clock.south_ms + view.clock.north_ms;
  assert.equal(left(await comeBack(nodes[0], game)), Math.min(...stopped.map(left)));
  await playOn(game, 2);
  for (const { stderr } of nodes) {
    assert.match(stderr, /Is the database running/);
    assert.ok(!stderr.includes(password));
    for (const line of stderr.trim().split('\n')) assert.ok(JSON.parse(line).level);
  }
});

test('restarting each node in turn costs no clock time, and nobody is shown as away', async (t) => {
  const nodes = await twoNodes(t);
  const game = await gameAcross(nodes, { clock });
  const { table } = game;
  await playOn(game, 4);

  for (const [leaving, staying, seats] of [
    [...nodes, ['south']],
    [nodes[1], nodes[0], ['south', 'north']],
  ]) {
    const witness = await arrive(staying);
    const stopping = leaving.stop();
    for (const seat of seats) assert.equal(await game[seat].closed(), 1001);
    const gone = await witness.request('watch', { table });
    await stopping;
    for (const seat of seats) {
      game[seat] = await arrive(staying, { token: game[seat].token });
      assert.deepEqual((await game[seat].request('watch', { table })).clock, gone.clock);
    }
    assert.ok(gone.presence.south && gone.presence.north);
    await playOn(game, 2);
    await leaving.start();
    await until(async () => (await metric(leaving, 'nodes')) === 2, 'the nodes to meet again');
  }
});
