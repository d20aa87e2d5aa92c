// A club's season tables and ratings: what counts in them, what they follow, and what they seed.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { columns, finishInOrder, foundClub, pageOf } from '../support/club.js';
import { Evening } from '../support/evening.js';
import { onBothStores } from '../support/stores.js';

const test = onBothStores({ flags: ['--rate-limit', '0', '--bot-pace', '0'] });

// Between two new players, a win moves each rating by 162 and leaves a deviation of 290.
const afterOneGame = (winner, loser) => [
  [winner, 1662, 290, 1],
  [loser, 1338, 290, 1],
];

async function resultsOf(club, fields) {
  const { table, ratings } = await club.host('report_club', fields);
  return {
    table: table && columns(table, 'name', 'points'),
    ratings: ratings.flatMap(({ rows }) => columns(rows, 'name', 'rating', 'deviation', 'played')),
  };
}

async function holdAgain(evening, guests, order) {
  for (const guest of guests) await evening.readmit(guest);
  await finishInOrder(evening, order);
}

test('both follow a correction, a change in what counts, and a deleted evening', async (server) => {
  const { first, second, club, meetings } = await foundClub(server, ['Ama', 'Kofi']);
  const tableOf = (...rows) => [0, 2].map((at) => rows.slice(at, at + 2));
  const amaWon = { table: tableOf('Ama', 1, 'Kofi', 0), ratings: afterOneGame('Ama', 'Kofi') };
  assert.deepEqual(await resultsOf(club), amaWon);
  await holdAgain(second, first.guests, ['Ama', 'Kofi']);
  const twoWins = [
    ['Ama', 1720, 260, 2],
    ['Kofi', 1280, 260, 2],
  ];
  assert.deepEqual(await resultsOf(club), { table: tableOf('Ama', 2, 'Kofi', 0), ratings: twoWins });

  const [{ meeting, result }] = meetings;
  await first.host('settle', { meeting, result: result === 'south' ? 'north' : 'south' });
  const lossThenWin = [
    ['Ama', 1567, 260, 2],
    ['Kofi', 1433, 260, 2],
  ];
  assert.deepEqual(await resultsOf(club), { table: tableOf('Ama', 1, 'Kofi', 1), ratings: lossThenWin });
  await first.host('configure', { counted: false });
  assert.deepEqual(await resultsOf(club), { table: amaWon.table, ratings: lossThenWin });
  await first.host('configure', { counted: true, rated: false });
  assert.deepEqual(await resultsOf(club), { table: tableOf('Ama', 1, 'Kofi', 1), ratings: amaWon.ratings });

  await first.host('configure', { rated: true });
  await second.host('delete');
  const kofiWon = { table: tableOf('Kofi', 1, 'Ama', 0), ratings: afterOneGame('Kofi', 'Ama') };
  assert.deepEqual(await resultsOf(club), kofiWon);
  await server.restart();
  await club.comeBack(server);
  assert.deepEqual(await resultsOf(club), kofiWon);
});

test('each season has its own table, and each game its own ratings', async (server) => {
  const { first, second, club } = await foundClub(server, ['Ama', 'Kofi'], { again: { game: 'oware' } });
  await sleep(5);
  const seasons = [{ name: 'Spring', from_ms: Date.now() }];
  await club.host('configure_club', { seasons });
  assert.equal((await resultsOf(club)).table, null);
  await holdAgain(second, first.guests, ['Kofi', 'Ama']);

  const page = await pageOf(club);
  assert.deepEqual([page.seasons, page.season, page.ratings.map(({ game }) => game)], [seasons, 1, ['kalah', 'oware']]);
  const [spring, earlier] = [await resultsOf(club), await resultsOf(club, { season: 0 })];
  assert.deepEqual([spring.table.join(' '), earlier.table.join(' ')], ['Kofi,1 Ama,0', 'Ama,1 Kofi,0']);
  assert.deepEqual(spring.ratings, [...afterOneGame('Ama', 'Kofi'), ...afterOneGame('Kofi', 'Ama')]);
});

test('ratings take a game on screens and one at a board, but no bot, bye or forfeit', async (server) => {
  const names = ['Ama', 'Kofi', 'Esi', 'Yaw', 'Abena', 'Kojo', 'Efua', 'Kwame'];
  const evening = await Evening.create(server, { format: 'swiss', rounds: 1, boards: [2] }, names);
  await evening.host('add_bots', { count: 1 });
  for (const [south, north] of [
    [1, 2],
    [3, 4],
    [5, 6],
    [7, 9],
  ]) {
    await evening.host('pair', { south, north });
  }
  await evening.host('start_round');
  const [onScreens, atBoard, , againstBot] = await evening.openMeetings();
  await evening.concede(onScreens);
  for (const guest of [3, 4]) {
    await evening.act(evening.guest(guest), 'report', { meeting: atBoard.meeting, result: 'north' });
  }
  await evening.act(evening.guest(6), 'leave');
  const { desk } = await evening.host('settle', { meeting: againstBot.meeting, result: 'south' });
  assert.deepEqual(desk.meetings.map(({ how }) => how).sort(), ['bye', 'conceded', 'forfeit', 'host', 'reported']);

  const { table, ratings } = await resultsOf((await evening.runAgain()).club);
  assert.deepEqual(ratings.sort(), [...afterOneGame('Ama', 'Kofi'), ...afterOneGame('Yaw', 'Esi')].sort());
  const points = { Ama: 1, Kofi: 0, Esi: 0, Yaw: 1, Abena: 1, Kojo: 0, Efua: 1, Kwame: 1 };
  assert.deepEqual(Object.fromEntries(table), points);
});

test('a mixer counts only if the host says so, and only once it has ended', async (server) => {
  const mixer = await Evening.create(server, { format: 'mixer' }, ['Ama', 'Kofi']);
  await mixer.host('start_round');
  await mixer.concede((await mixer.guests[0].latest('event', ({ you }) => you.meeting)).you.meeting);
  const { club } = await mixer.runAgain();
  const nothing = { table: null, ratings: [] };
  const { desk } = await mixer.host('end');
  assert.deepEqual([desk.counted, desk.rated, await resultsOf(club)], [false, false, nothing]);
  await mixer.host('configure', { counted: true, rated: true });
  const { table, ratings } = await resultsOf(club);
  assert.deepEqual([table.join(' '), ratings], ['Ama,1 Kofi,0', afterOneGame('Ama', 'Kofi')]);
  await mixer.host('resume');
  assert.deepEqual(await resultsOf(club), nothing);
});

test('scores that an evening hides are on the page only for the host', async (server) => {
  const { first, club } = await foundClub(server, ['Ama', 'Kofi'], { settings: { hide_scores: true } });
  for (const reader of [undefined, first.guests[0]]) {
    const { table, ratings } = await pageOf(club, reader);
    assert.deepEqual([table, ratings], [null, []]);
  }
  assert.deepEqual((await resultsOf(club)).ratings, afterOneGame('Ama', 'Kofi'));
  await first.host('configure', { hide_scores: false });
  assert.deepEqual(columns((await pageOf(club)).table, 'points'), [[1], [0]]);
});

test('ratings seed a knockout and a first Swiss round', async (server) => {
  const first = await Evening.create(server, { format: 'round_robin' });
  for (const name of 'CHAEGBDF') await first.host('add_guest', { name });
  await finishInOrder(first, [...'ABCDEFGH']);
  for (const [format, expected] of Object.entries({ knockout: 'AH BG CF DE', swiss: 'AE BF CG DH' })) {
    const seeded = await first.runAgain({ format, with_guests: true, seed_by_rating: true });
    for (let guest = 1; guest <= 8; guest++) await seeded.host('bring_in', { guest });
    await seeded.host('start_round');
    const pairs = (await seeded.openMeetings()).map(({ south, north }) => [south.name, north.name].sort().join(''));
    assert.equal(pairs.sort().join(' '), expected, format);
  }
});

test('both export as CSV, in which a name cannot be a formula', async (server) => {
  const { club } = await foundClub(server, ['=1+1', 'Kofi "K", Jr']);
  const linesOf = async (file) => (await club.host('export_club', { file })).text.split('\r\n');
  assert.deepEqual(await linesOf('season_csv'), [
    '\ufeffPlace,Name,Points,Evenings,Wins,Draws,Losses',
    `1,"'=1+1",1,1,1,0,0`,
    '2,"Kofi ""K"", Jr",0,1,0,0,1',
    '',
  ]);
  assert.deepEqual(await linesOf('ratings_csv'), [
    '\ufeffGame,Place,Name,Rating,Deviation,Provisional,Played',
    `kalah,1,"'=1+1",1662,290,yes,1`,
    'kalah,2,"Kofi ""K"", Jr",1338,290,yes,1',
    '',
  ]);
});
