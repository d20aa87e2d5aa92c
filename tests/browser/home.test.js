// The home page: what it tells a newcomer, and the listed game that it shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame, sow } from '../support/game.js';
import { assertAccessible, eventually, press, sees } from './support/page.js';
import { openGame, openSite } from './support/shared-browser.js';

test('the home page names its maker, says why, and leads to the lesson and the rules', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor();
  await sees(page, 'The House Blend', '.home-top');
  await sees(page, 'Why a game table?');
  await assertAccessible(page);
  await press(page, 'Learn in 2 minutes');
  await sees(page, 'Tap the glowing pit', '.sheet');
  await press(page, 'Close');
  await press(page, 'Rules');
  await sees(page, 'Our house rule', '.sheet');
});

test('on a laptop the ways to play stand beside the board, and stay put when the options open', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor('', { screen: 'desk', colorScheme: 'light' });
  const [board, play] = [await page.locator('.home-board').boundingBox(), await page.locator('.large').boundingBox()];
  assert.ok(board.width > 600 && play.x > board.x + board.width);
  await page.getByText('Clock and options').tap();
  await page.getByLabel('Who starts').waitFor();
  assert.deepEqual(await page.locator('.large').boundingBox(), play);
  await assertAccessible(page);
});

test('a listed game is shown as it is played, without adding to its watchers, until it ends', async (t) => {
  const { site, game } = await openGame(t, [], { listed: true });
  const page = await site.visitor();
  const live = page.locator('.live-game');
  const players = () => live.locator('.south, .north').allTextContents();
  await eventually(players, ['Ama 0', 'Kofi 0']);
  assert.equal(await live.getAttribute('href'), `t/${game.table}/watch`);
  await assertAccessible(page);
  await sow(game, 'C');
  await eventually(players, ['Ama 1', 'Kofi 0']);
  assert.equal((await game.south.request('watch', { table: game.table })).presence.watching, 0);

  await game.north.request('resign', { table: game.table });
  await live.waitFor({ state: 'detached' });
  await page.locator('.home-board .picture').waitFor();
});

test('a game that is not listed is not shown, and a chosen game’s board replaces one that is', async (t) => {
  const { site } = await openGame(t, ['C']);
  await startGame(site.server, { names: ['Esi', 'Yaw'], game: 'bao-kujifunza', listed: true });
  const page = await site.visitor();
  await sees(page, 'Esi', '.live-game');
  assert.equal(await page.getByText('Kofi').count(), 0);
  await press(page, 'Try another game');
  await page
    .locator('.sheet')
    .getByRole('button', { name: /^Oware/ })
    .tap();
  await page.locator('.chosen-board .stone').first().waitFor();
  assert.equal(await page.locator('.live-game').count(), 0);
});

test('on the smallest phone, a waiting four-row game shows its stones, and a score stays on one line', async (t) => {
  const { site, game } = await openGame(t, ['C'], { clock: { days: 3 } });
  const { table } = await game.south.request('create', { game: 'bao-kujifunza' });
  await game.north.request('join', { table });
  const page = await site.visitor('', { screen: 'small', kept: { token: game.south.token } });
  const stone = page.locator('.small-board .four-rows .stone').first();
  await eventually(async () => (await stone.boundingBox()).width >= 4, true);
  const remarks = page.locator('.waiting-game .remarks').filter({ hasText: 'Kalah' });
  const lines = await remarks.evaluate((element) => {
    element.style.width = '6ch';
    const score = document.createRange();
    score.selectNodeContents(element.firstChild);
    score.setStart(element.firstChild, element.textContent.indexOf('1'));
    return score.getClientRects().length;
  });
  assert.equal(lines, 1);
});
