// The site follows the device's light or dark setting. Other tests check every page in the dark theme; these check the
// main ones in both.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startGame } from '../support/game.js';
import { assertReadableInBothThemes } from './support/accessible.js';
import { openClub } from './support/club.js';
import { deskOf, openTab, row } from './support/desk.js';
import { Evening } from './support/evening.js';
import { press } from './support/page.js';
import { LINES, play } from './support/sample-games.js';
import { openSite } from './support/shared-browser.js';
import { tabletAt } from './support/tablet.js';

/** Opens each path in turn, and checks it once its selector shows. */
async function checkPages(page, site, pages) {
  for (const [path, ready] of pages) {
    await page.goto(new URL(path, site.url).href);
    await page.locator(ready).filter({ visible: true }).first().waitFor();
    await assertReadableInBothThemes(page);
  }
}

test('the page follows the device as it changes, and the board stays the same', async (t) => {
  const site = await openSite(t);
  const page = await site.seated(await startGame(site.server), 'south');
  const colours = () =>
    page.evaluate(() => {
      const styleOf = (selector) => getComputedStyle(document.querySelector(selector));
      const board = [styleOf('.board').backgroundImage, styleOf('.count').color, styleOf('.playable .bowl').boxShadow];
      return { room: styleOf('html').backgroundColor, board };
    });
  await page.locator('.playable').first().waitFor();
  const dark = await colours();
  assert.equal(dark.room, 'rgb(28, 20, 17)');
  await page.emulateMedia({ colorScheme: 'light' });
  assert.deepEqual(await colours(), { room: 'rgb(247, 238, 221)', board: dark.board });
});

test('the pages around a game are readable in both themes', async (t) => {
  const site = await openSite(t);
  await checkPages(await site.visitor(null), site, [
    ['', '.home'],
    ['games', '.family-card'],
    ['games/oware', '.rule .board'],
    ['puzzles/oware?grade=1&number=1', '.practice .playable'],
    ['record', 'textarea'],
    ['me', '.device'],
    ['host', '.host-submit'],
  ]);
});

test('a game, its result and its review are readable in both themes', async (t) => {
  const site = await openSite(t);
  const [live, over] = [await startGame(site.server), await startGame(site.server)];
  await play(live, ['A', 'a']);
  const page = await site.seated(live, 'south');
  await assertReadableInBothThemes(page);
  await press(page, 'Move History');
  await page.locator('.sheet .moves').waitFor();
  await assertReadableInBothThemes(page);

  await play(over, LINES.whole);
  await checkPages(await site.visitor(null, { screen: 'desk', kept: { token: over.south.token } }), site, [
    [`t/${over.table}`, '.card .main'],
    [`t/${over.table}/review`, '.commentary'],
  ]);
});

test('a shared tablet is readable in both themes, from the call to a pause', async (t) => {
  const evening = await Evening.open(await openSite(t), { format: 'swiss' });
  const page = await tabletAt(evening, 1);
  for (const name of ['Ama', 'Kofi']) await evening.host('add_guest', { name });
  const [{ table }] = (await evening.host('start_round')).desk.meetings;
  await page.locator('.tablet-pair').waitFor();
  await assertReadableInBothThemes(page);
  await press(page, 'Start the game');
  await page.locator('.playable').first().waitFor();
  await evening.host('pause_game', { table });
  await page.locator('.tablet-paused:not(:empty)').waitFor();
  await assertReadableInBothThemes(page);
});

test('an evening’s screens are readable in both themes, from the door to the recap', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.open(site, { format: 'swiss' });
  const phone = await evening.phone('Ama');
  const others = await evening.guests(['Kofi', 'Esi', 'Yaw']);
  await checkPages(await site.visitor(null), site, [[evening.path, 'main input']]);
  await assertReadableInBothThemes(phone);

  await evening.host('start_round');
  for (const guest of others) await guest.sit();
  await phone.locator('.guest-table').waitFor();
  await assertReadableInBothThemes(phone);

  const desk = await deskOf(evening, { screen: 'desk' });
  for (const tab of ['Guests', 'Tables', 'Settings']) {
    await openTab(desk, tab);
    await assertReadableInBothThemes(desk);
  }
  await checkPages(desk, site, [[`${evening.path}/print`, '.paper']]);

  const wall = await evening.wall();
  await wall.locator('.board').first().waitFor();
  await assertReadableInBothThemes(wall);

  const visitor = await site.visitor(null);
  await checkPages(visitor, site, [[`${evening.path}/watch`, '.board']]);
  for (const meeting of [1, 2]) await evening.host('settle', { meeting, result: 'south' });
  await evening.host('configure', { recap_names: true });
  await evening.host('end');
  await visitor.locator('.recap-podium').waitFor();
  for (const page of [visitor, wall, phone]) await assertReadableInBothThemes(page);
});

test('a club’s page, desk and poster are readable in both themes', async (t) => {
  const site = await openSite(t);
  const { club, second, ama } = await openClub(site);
  await second.host('run_again', { starts_ms: Date.parse('2099-03-05T19:00Z') });
  await second.guest('Esi');
  await checkPages(await site.visitor(null, { kept: { token: ama.client.token } }), site, [[club.path, '.club-own']]);

  const desk = await deskOf(club, { screen: 'desk' });
  for (const tab of ['Evenings', 'Scores', 'Settings']) {
    await openTab(desk, tab);
    await assertReadableInBothThemes(desk);
  }
  await checkPages(desk, site, [
    [`host?again=${second.event}`, '.host-row'],
    [`${club.path}/print`, '.paper'],
    [`${second.path}/host`, '.host-mark'],
  ]);
  await row(desk, 'Esi').tap();
  await desk.locator('.club-membership').waitFor();
  await assertReadableInBothThemes(desk);
});
