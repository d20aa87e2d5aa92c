// Wherever someone is on the site, they are told that a game or an evening needs them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sow } from '../support/game.js';
import { until } from '../support/wait.js';
import { LINES } from './support/sample-games.js';
import { assertAccessible, codeOf, press, sees, statusIs } from './support/page.js';
import { Evening } from './support/evening.js';
import { openGame, openSite } from './support/shared-browser.js';

const TIMED = { clock: { initial_ms: 600_000, increment_ms: 0 } };

const isReminded = (page, text) => sees(page, text, '.top-bar');
const link = (page, name) => page.getByRole('link', { name });

test('a player who wanders from a timed game is told of their clock, on any page and in any tab', async (t) => {
  const { site, game } = await openGame(t, ['A', 'a', 'F'], TIMED);
  const page = await site.seated(game, 'south');
  await link(page, 'Pit & Stone').tap();
  await isReminded(page, 'Your timed game is on');
  await until(async () => {
    const { presence } = await game.north.request('watch', { table: game.table });
    return !presence.south;
  }, 'the opponent to see that they are away');
  await press(page.locator('.top-bar'), 'Dismiss');
  await page.locator('.top-bar').waitFor({ state: 'hidden' });

  await sow(game, 'f');
  await isReminded(page, 'Your clock is running');
  await isReminded(page, 'Kalah with Kofi');
  await assertAccessible(page);

  const tab = await page.context().newPage();
  await tab.goto(`${site.url}games/kalah`);
  await press(tab, 'Learn it in two minutes');
  await tab.locator('.practice .stone').first().waitFor();
  await isReminded(tab, 'Your clock is running');
  await assertAccessible(tab);
  await link(tab, 'Go there').tap();
  await statusIs(tab, 'Your turn');
  assert.equal(await tab.locator('.top-bar').isVisible(), false);

  await game.north.request('resign', { table: game.table });
  await page.locator('.top-bar').waitFor({ state: 'hidden' });
});

test('a rematch that begins while its asker reads the review is one tap away', async (t) => {
  const { site, game } = await openGame(t, LINES.whole);
  const page = await site.seated(game, 'south');
  await press(page, 'Rematch');
  await sees(page, 'You asked for a rematch.');
  await link(page, 'Review the game').tap();
  await page.locator('.record-viewer').waitFor();
  const { rematch } = await game.north.request('accept', { table: game.table, what: 'rematch' });
  await isReminded(page, 'Your rematch has begun');
  await link(page, 'Go there').tap();
  await statusIs(page, 'Kofi’s turn');
  assert.equal(codeOf(page), rematch);
});

test('a guest is called on any page, even at the desk, but never on the wall or the printed pages', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.open(site, { format: 'swiss' });
  const [{ client }] = await evening.guests(['Ama', 'Kofi']);
  const page = await site.visitor('puzzles/oware', { kept: { token: client.token } });
  await client.close();
  await evening.host('start_round');
  await isReminded(page, 'You’re called to play');
  await isReminded(page, 'Table 1 · Thursday');
  await link(page, 'Go there').tap();
  await sees(page, 'across from', '.guest-card');
  assert.equal(await page.locator('.top-bar').isVisible(), false);

  await page.goto(`${site.url}${evening.path}/host#secret=${evening.secret}`);
  await isReminded(page, 'You’re called to play');
  await assertAccessible(page);
  for (const [path, ready] of [
    ['wall', '.wall'],
    ['print', '.print-page'],
  ]) {
    await page.evaluate(
      (href) => document.body.appendChild(Object.assign(document.createElement('a'), { href })).click(),
      `${evening.path}/${path}`,
    );
    await page.locator(ready).first().waitFor();
    assert.equal(await page.locator('.top-bar').isVisible(), false);
    await page.goBack();
    await isReminded(page, 'You’re called to play');
  }
});
