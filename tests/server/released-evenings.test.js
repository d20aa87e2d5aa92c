// Evenings that a release stored: those that ended keep their results, and the others can be played to the end.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { onBothStores, readDump } from '../support/stores.js';

const test = onBothStores({
  flags: ['--rate-limit', '0'],
  dump: (store) => readDump(store === 'SQLite' ? 'evenings-1' : 'postgres-evenings-1'),
});
/** By title: each evening's code, secret and phase, its first guest's token, and the standings that it showed. */
const kept = JSON.parse(readFileSync(new URL('../store/evenings-1.json', import.meta.url), 'utf8'));
// Rows have since gained a field, which only an arena sets.
for (const row of Object.values(kept).flatMap(({ standings }) => standings ?? [])) row.streak = false;
const ended = Object.keys(kept).filter((title) => kept[title].phase === 'ended');

async function openDesk(server, title) {
  const { event, secret } = kept[title];
  return Object.assign(new Evening(), { server, event, secret, desk: await arrive(server) });
}

const standingsOf = async (evening) => (await evening.host('open')).desk.standings;
const placesOf = async (evening) => (await standingsOf(evening)).map(({ place, name }) => `${place} ${name}`);

/** The earlier arrival wins every meeting that is left. Gives the evening as it ended. */
async function playToTheEnd(evening) {
  for (let turn = 0; turn < 10; turn++) {
    const view = await evening.host('open');
    if (view.phase === 'ended') return view;
    const undecided = view.desk.meetings.filter(({ status, awaits_host }) => status !== 'over' || awaits_host);
    if (!undecided.length) await evening.host('start_round');
    for (const { meeting, south, north } of undecided) {
      await evening.host('settle', { meeting, result: south.guest < north.guest ? 'south' : 'north' });
    }
  }
  assert.fail('The knockout never ends.');
}

test('ended evenings show the standings that they did, even once a guest is forgotten', async (server) => {
  for (const title of ended) {
    const evening = await openDesk(server, title);
    const { standings, token } = kept[title];
    assert.deepEqual(await standingsOf(evening), standings, title);
    assert.deepEqual((await evening.record()).standings, standings, title);

    await (await arrive(server, { token })).request('forget');
    const nameless = standings.map((row) => (row.guest === 1 ? { ...row, name: '' } : row));
    assert.deepEqual(await standingsOf(evening), nameless, title);
  }
});

test('ended evenings are corrected and reopened under the rules that they ended under', async (server) => {
  const roundRobin = await openDesk(server, 'round_robin');
  await roundRobin.host('settle', { meeting: 1, result: 'north' });
  assert.deepEqual(await placesOf(roundRobin), ['1 Cleo', '2 Ama', '3 Ben', '4 Dev']);
  assert.deepEqual(
    (await standingsOf(roundRobin)).map(({ points }) => points),
    [2, 1, 1, 0],
  );

  const swiss = await openDesk(server, 'swiss');
  await swiss.host('configure', { rounds: 4 });
  assert.equal((await swiss.host('resume')).phase, 'running');
  await swiss.host('end');
  await server.stop();
  await swiss.comeBack(await server.start());
  assert.deepEqual(await standingsOf(swiss), kept.swiss.standings);

  const twoWinners = await openDesk(server, 'final_called_off');
  await twoWinners.host('resume');
  await twoWinners.host('replay', { meeting: 3 });
  assert.equal((await playToTheEnd(twoWinners)).bracket.champion.name, 'Ama');
  assert.deepEqual(await placesOf(twoWinners), ['1 Ama', '2 Ben', '3 Cleo', '3 Dev']);
});

test('unfinished knockouts are played to the end', async (server) => {
  const finals = {};
  for (const title of Object.keys(kept).filter((each) => !ended.includes(each))) {
    const { bracket, desk } = await playToTheEnd(await openDesk(server, title));
    const [{ upper, lower, status }] = bracket.rounds.at(-1);
    finals[title] = `${upper.name} and ${lower.name}, ${status}`;
    assert.equal(bracket.champion.name, 'Ama');
    assert.deepEqual(
      bracket.rounds.map(({ length }) => length),
      [4, 2, 1],
    );
    assert.deepEqual(
      desk.standings.slice(0, 3).map(({ place }) => place),
      [1, 2, 3],
    );
  }
  assert.deepEqual(finals, {
    knockout_between_rounds: 'Cleo and Ama, decided',
    knockout_in_a_round: 'Ben and Ama, decided',
    knockout_with_no_result: 'Ama and Ben, decided',
  });
});
