// Situations that could leave someone waiting for ever, or looking at an outdated screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { startGame } from '../support/game.js';
import { LINES, play } from './support/sample-games.js';
import { flakyNetwork } from './support/network.js';
import { assertAccessible, codeOf, control, isTold, pit, press, sees, statusIs } from './support/page.js';
import { openGame, openSite } from './support/shared-browser.js';
import { soloTable } from './support/tap-moves.js';

const QUICK = { initial_ms: 180_000, increment_ms: 2000 };

test('seekers with different clocks are told of each other, and a game that is called off leads to another look', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor('', { screen: 'small' });
  await press(page, 'Play anyone');
  await sees(page, 'Looking for an opponent');
  const kofi = await arrive(site.server, { name: 'Kofi' });
  const { table } = await kofi.request('play_anyone', { game: 'kalah', clock: QUICK });
  await sees(page, 'Kofi is looking too: Kalah, 3 min + 2 s.');
  await assertAccessible(page);
  await press(page, 'Play them');
  await sees(page, 'Kofi', '.far');
  assert.equal(codeOf(page), table);
  assert.deepEqual((await kofi.request('list_tables')).open, []);

  await kofi.request('abort', { table });
  await press(page, 'Look again');
  await sees(page, 'Looking for an opponent');
  await sees(page, 'Kalah · 3 min + 2 s', '.card');
});

test('a game that was stopped by agreement has nothing to play at its end, in the review or as a record', async (t) => {
  const { site, game } = await openGame(t, [], { game: 'oware' });
  const { south, north, table } = game;
  await play(game, ['A', 'a']);
  for (const player of [south, north]) await player.request('offer', { table, what: 'stop' });
  const { text } = await south.request('write_record', { table });
  const page = await site.visitor(`t/${table}/review`);
  async function checkEnd() {
    await page.locator('.pit .worth').first().waitFor();
    await press(page, 'To the end');
    await sees(page, 'The game is over here.', '.analysis');
    assert.equal(await page.locator('.pit .worth, .record-turn:visible').count(), 0);
    await pit(page, 'B').tap();
    await isTold(page, 'Step back to play on');
  }
  await checkEnd();
  await page.goto(`${site.url}record`);
  await page.getByLabel('Or paste it here').fill(text);
  await press(page, 'Open');
  await checkEnd();
});

test('a lesson, a puzzle and a review say when the connection is lost, and carry on', async (t) => {
  const { site, game } = await openGame(t, LINES.whole);
  const { table } = await game.south.request('create', { game: 'kalah' });
  const network = await flakyNetwork(t, site.server);
  for (const [path, ready, opener] of [
    [`t/${table}`, '.practice .playable', 'Learn in 2 minutes'],
    ['puzzles/oware?grade=1&number=1', '.practice .playable'],
    [`t/${game.table}/review`, '.record-viewer'],
  ]) {
    const page = await site.visitor(path, { url: network.url });
    if (opener) await press(page, opener);
    await page.locator(ready).first().waitFor();
    network.cut();
    await sees(page, 'Reconnecting…', '.top-bar');
    await assertAccessible(page);
    network.restore();
    await page.locator('.top-bar').waitFor({ state: 'hidden' });
    await page.close();
  }
});

test('a record of a game that is still being played says why it has no help, until the game ends', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor(null);
  let live = true;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const { type, id } = JSON.parse(message);
      if (!live || !['review', 'analyse'].includes(type)) server.send(message);
      else socket.send(JSON.stringify({ type: 'error', re: id, code: 'not_allowed', reason: 'live_game' }));
    });
  });
  await page.goto(`${site.url}record`);
  await page.getByLabel('Or paste it here').fill('A a');
  await press(page, 'Open');
  await sees(page, 'no help with a game that people are still playing');
  assert.equal(await control(page, 'Play on from here').count(), 0);
  await assertAccessible(page);
  live = false;
  await page.locator('.pit .worth').first().waitFor();
  await control(page, 'Play on from here').waitFor();
  assert.equal(await page.getByText('still playing').count(), 0);
});

test('pass and play has no seat to move, and after a rematch the winner keeps their side and their win', async (t) => {
  const { page, table } = await soloTable(await openSite(t), { game: 'kalah' });
  await press(page, 'Menu');
  await control(page, 'Turn the board round').waitFor();
  assert.equal(await control(page, 'Move to another device').count(), 0);
  await press(page, 'Close');
  for (const move of LINES.whole) await pit(page, move).and(page.locator('.playable')).tap();
  await sees(page, 'South wins', '.card');
  await press(page, 'Rematch');
  await sees(page, 'was South · 1 win', '.near');
  await sees(page, 'was North · 0 wins', '.far');
  await assertAccessible(page);
  assert.notEqual(codeOf(page), table);
});

test('any link of ours that is pasted into the code box leads to the same place here', async (t) => {
  const site = await openSite(t);
  const { south, table } = await startGame(site.server);
  const { pass } = await south.request('carry_seat', { table });
  const page = await site.visitor(null);
  async function paste(text) {
    await page.goto(site.url);
    await page.getByLabel('Table or evening code').fill(text);
    await press(page, 'Go');
  }
  for (const [text, path] of [
    [`Come and watch: https://club.example/games/t/${table}/watch.`, `t/${table}/watch`],
    ['club.example/e/KQ7M2XR5/host', 'e/KQ7M2XR5/host'],
    ['http://club.example:8080/play/puzzles/oware?grade=1&number=2', 'puzzles/oware?grade=1&number=2'],
    [`https://club.example/t/${table}/#pass=${pass}`, `t/${table}#pass=${pass}`],
  ]) {
    await paste(text);
    await page.waitForURL(site.url + path);
  }
  await press(page, 'Take my seat');
  await statusIs(page, 'Your turn');
  await paste('https://club.example/menu');
  await isTold(page, 'That link doesn’t lead to a table');
});

test('a hint can be read while its move is being chosen', async (t) => {
  const site = await openSite(t);
  const { page } = await soloTable(site, { game: 'bao-kiswahili', opponent: 'bot' });
  await press(page, 'Hint');
  await page.locator('.pit.advised').tap();
  await page.locator('.line.asking').waitFor();
  const [hint, question] = await Promise.all(['.prompt', '.line'].map((part) => page.locator(part).boundingBox()));
  assert.ok(hint.y + hint.height <= question.y + 1, 'The question lies below the hint');
  await assertAccessible(page);
});

test('a review says whose side the learner would take', async (t) => {
  const { site, game } = await openGame(t, ['F', 'f', 'c'], { position: '0-2-0-0-0-2-0-0-6-0-0-1-19-18-S' });
  await game.south.request('resign', { table: game.table });
  const page = await site.visitor(`t/${game.table}/review`, { kept: { token: game.north.token } });
  await page.getByRole('button', { name: /^Move 1: Ama sowed F/ }).tap();
  await press(page, 'Try it from Ama’s side');
  await statusIs(page, 'Your turn');
});
