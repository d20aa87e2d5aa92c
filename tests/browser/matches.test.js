// Matches of several games, and a clock that the host types in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deskOf, openTab, row } from './support/desk.js';
import { Evening } from './support/evening.js';
import { assertAccessible, codeOf, eventually, menu, press, sees } from './support/page.js';
import { openSite } from './support/shared-browser.js';

test('a host chooses a match and types a clock, with a comma or a point', async (t) => {
  const host = await (await openSite(t)).visitor('host', { screen: 'small' });
  const [minutes, seconds] = [host.getByLabel('Minutes each'), host.getByLabel('Seconds added')];
  await host.getByLabel('Title').fill('Thursday');
  await host.getByRole('radio', { name: 'A match' }).check();
  await host.getByLabel('Length of a match').selectOption('Best of 5');
  await host.getByRole('combobox', { name: /^Clock/ }).selectOption('Another clock…');
  await minutes.fill('two');
  await press(host, 'Open the doors');
  await sees(host, 'Type the minutes as a number');
  await assertAccessible(host);
  await minutes.fill('2,5');
  await seconds.fill('7');
  await press(host, 'Open the doors');
  await sees(host, 'Mixer · Kalah · 2.5 min + 7 s · Best of 5');

  await openTab(host, 'Settings');
  assert.deepEqual([await minutes.inputValue(), await seconds.inputValue()], ['2.5', '7']);
  await minutes.fill('0');
  await minutes.blur();
  await sees(host, 'Each player needs at least a second.');
  await minutes.fill('12.5');
  await minutes.blur();
  await host.getByRole('radio', { name: 'Two games' }).check();
  await sees(host, 'Mixer · Kalah · 12.5 min + 7 s · Two games, seats swapped');
});

test('resigning loses one game of a match, whose score and seats every screen follows', async (t) => {
  const evening = await Evening.open(await openSite(t), { format: 'swiss', best_of: 5 });
  const ama = await evening.phone('Ama');
  const kofi = await evening.guest('Kofi');
  await evening.host('pair', { south: 1, north: 2 });
  await evening.host('start_round');
  await sees(ama, 'Best of 5 games, taking turns to start.');
  await press(ama, 'I’m seated');
  await kofi.sit();
  await sees(ama, 'Game 1 of 5', '.table-head');
  await ama.locator('.playable').first().waitFor();
  await menu(ama, 'Resign');
  await sees(ama, 'You lose only this game.');
  await ama.locator('.sheet .grave').tap();
  await sees(ama, /The match: Kofi leads 1\s–\s0/);
  await assertAccessible(ama);

  async function start(number) {
    await press(ama, `Start game ${number}`);
    await kofi.sit();
    await sees(ama, `Game ${number} of 5`, '.table-head');
  }
  const kofiResigns = () => kofi.client.request('resign', { table: codeOf(ama) });
  await start(2);
  await kofiResigns();
  await sees(ama, /The match: Level at 1\s–\s1/);
  await start(3);
  const visitor = await evening.site.visitor(`${evening.path}/watch`);
  const southOn = (page, bar) => page.locator(`${bar}.south :is(bdi, .event-mark)`).allTextContents();
  await eventually(() => southOn(visitor, '.live-player'), ['Ama', '1 win']);
  await kofiResigns();
  await start(4);

  const [wall, desk] = [await evening.wall(), await deskOf(evening)];
  await sees(ama, /You lead 2\s–\s1/, '.table-head');
  await eventually(() => southOn(wall, '.wall-player'), ['Kofi', '1 win']);
  await eventually(() => southOn(visitor, '.live-player'), ['Kofi', '1 win']);
  await sees(visitor, 'Game 4 of 5');
  await assertAccessible(visitor);
  await openTab(desk, 'Tables');
  await row(desk, /game 4 · Ama leads 2\s–\s1/).waitFor();

  await kofiResigns();
  await sees(ama, /The match: You won · 3\s–\s1 in games/);
  await row(desk, /Ama won · 3\s–\s1 in games/).waitFor();
});
