// A club and a tablet whose people are connected to different nodes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { columns, foundClub, pageOf } from '../support/club.js';
import { Evening } from '../support/evening.js';
import { startNodes } from '../support/nodes.js';
import { usePostgres } from '../support/stores.js';
import { until } from '../support/wait.js';

const postgres = usePostgres();
const flags = ['--rate-limit', '0'];
const startTwo = (t) => startNodes(t, postgres.newDatabase(), [{ flags }, { flags }]);

test('a correction, a forgotten member and a new link reach the other node', async (t) => {
  const [here, there] = await startTwo(t);
  const { first, second, club, meetings } = await foundClub(here, ['Zenobia', 'Kofi'], {
    again: { with_guests: true },
  });
  const coHost = await arrive(there);
  const askThere = ({ event }, action) => coHost.ask('host', { event, secret: club.secret, action });
  const tableThere = async () => columns((await askThere(club, 'report_club')).table, 'name', 'points').join(' ');
  assert.equal(await tableThere(), 'Zenobia,1 Kofi,0');
  await first.host('settle', { meeting: meetings[0].meeting, result: 'draw' });
  assert.equal(await tableThere(), 'Zenobia,0.5 Kofi,0.5');

  assert.equal((await askThere(second, 'open')).desk.guests[0].name, 'Zenobia');
  await first.guests[0].request('forget');
  await coHost.latest('event', (view) => !JSON.stringify(view).includes('Zenobia'));
  await until(async () => (await tableThere()) === 'Kofi,0.5', 'the other node to forget the member');
  assert.equal((await pageOf(club, coHost)).members, 1);

  await first.host('replace_secret');
  assert.deepEqual(await coHost.next('event_closed'), {
    type: 'event_closed',
    event: second.event,
    reason: 'replaced',
  });
  for (const room of [first, second, club]) assert.equal((await askThere(room, 'open')).code, 'not_host');
});

test("a ruling and the end of a tablet's key reach the other node", async (t) => {
  const [here, there] = await startTwo(t);
  const evening = await Evening.create(here, { format: 'swiss' }, ['Ama', 'Kofi']);
  const { key } = await evening.host('assign_tablet', { number: 1 });
  const { watch, desk } = await evening.host('start_round');
  const [{ table }] = desk.meetings;
  const tablet = await arrive(there, { token: key });
  await tablet.request('view_event', { event: watch, show: 'tablet' });
  await tablet.request('join', { table });
  await evening.host('pause_game', { table });
  await tablet.latest('table', ({ paused }) => paused);
  await evening.host('resume_game', { table });
  await tablet.latest('table', ({ paused }) => !paused);
  await tablet.request('sow', { table, ply: 0, move: 'A' });

  await evening.host('revoke_tablet', { number: 1 });
  await tablet.latest('event_view', ({ available }) => !available);
  assert.equal((await tablet.ask('sow', { table, ply: 1, move: 'a' })).reason, 'tablet');
});
