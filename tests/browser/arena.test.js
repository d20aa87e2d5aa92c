// An evening with a start time, and an arena on the phone, the wall, the desk and the watching page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/wait.js';
import { assertReadableInBothThemes } from './support/accessible.js';
import { deskOf, openTab } from './support/desk.js';
import { Evening } from './support/evening.js';
import { assertAccessible, codeOf, control, menu, press, sees } from './support/page.js';
import { openSite } from './support/shared-browser.js';

const YEAR = new Date().getFullYear() + 2;
const inZone = (timezoneId) => ({ timezoneId, locale: 'en-GB' });

test('a host schedules an evening in their own zone, and each visitor reads it in theirs', async (t) => {
  const site = await openSite(t);
  const host = await site.visitor('host', inZone('Africa/Nairobi'));
  await host.getByLabel('Title').fill('Thursday');
  await host.getByRole('radio', { name: 'Swiss' }).check();
  assert.equal(await host.getByLabel('Doors open').isVisible(), false);
  assert.equal(await host.getByText(/season|rating/i).count(), 0);
  await host.getByRole('combobox', { name: /^Start/ }).selectOption('At a set time');
  await host.getByLabel('Doors open').selectOption('30 minutes before');
  for (const [typed, error] of [
    ['', 'Give both a date and a time.'],
    ['2020-01-15T19:00', 'That time has passed.'],
  ]) {
    await host.getByLabel('Date and time').fill(typed);
    await press(host, 'Schedule the evening');
    await sees(host, error);
  }
  await host.getByLabel('Date and time').fill(`${YEAR}-01-15T19:00`);
  await assertAccessible(host);
  await press(host, 'Schedule the evening');
  await sees(host, new RegExp(`Starts 15 Jan ${YEAR}.* 19:00`), '.desk-head');
  await openTab(host, 'Settings');
  assert.equal(await host.getByLabel('Next round').inputValue(), '60000', 'later rounds need no host either');
  assert.equal(await host.getByText('Season and ratings').isVisible(), false);

  const path = /e\/\w+/.exec(host.url())[0];
  const visitor = await site.visitor(path, inZone('America/New_York'));
  await sees(visitor, /Starts 15 Jan.* 11:00/, '.guest-head');
  await sees(visitor, /They open 15 Jan.* 10:30/);
  assert.equal(await control(visitor, 'Join').count(), 0);
  await assertReadableInBothThemes(visitor);
  await visitor.goto(`${site.url}${path}/watch`);
  await sees(visitor, /The games start 15 Jan.* 11:00/);
  await visitor.goto(`${site.url}${path}/wall`);
  await sees(visitor, /15 Jan.* 10:30/, '.wall-join');
});

test('an arena opens and starts by itself, and carries a phone from game to game until it pauses', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.open(site, { format: 'arena', starts_ms: Date.now() + 3_600_000, doors_before_ms: 0 });
  const ama = await site.visitor(evening.path);
  await sees(ama, 'The doors aren’t open yet');
  await evening.host('configure', { starts_ms: Date.now() + 3500, doors_before_ms: 3000 });
  await evening.desk.close();
  await ama.getByLabel('Your name').fill('Ama');
  await press(ama, 'Join');
  await sees(ama, 'You’re here as Ama');

  /** A new guest arrives, is paired with Ama, and resigns once her phone has opened the game. */
  async function lose(name, meanwhile) {
    const guest = await evening.guest(name);
    await guest.sit();
    const { table } = guest.you;
    await until(() => ama.url().endsWith(`/t/${table}`) && guest.you.status === 'playing', 'her phone to sit down');
    await guest.act('rest');
    await meanwhile?.();
    await guest.client.request('resign', { table });
    await sees(ama, 'You win', '.card');
  }
  await lose('Kofi', () => sees(ama, '60 minutes left', '.table-head'));
  await sees(ama, 'Finding you an opponent', '.card');
  await sees(ama, '2 points · #1', '.event-standing');
  await lose('Esi', () => menu(ama, 'Pause after this game'));
  await control(ama, 'Back in').waitFor();
  await ama.getByRole('img', { name: 'On a streak' }).waitFor();
  await assertAccessible(ama);

  const yaw = await evening.guest('Yaw');
  await press(ama, 'Back to the evening');
  await sees(ama, 'You’ve paused');
  await sees(ama, /^4 points$/, '.guest-standing');
  await sees(ama, 'your points are doubled');
  await assertReadableInBothThemes(ama);

  const wall = await evening.wall();
  await wall.locator('.wall-ranking li', { hasText: 'Ama' }).getByRole('img', { name: 'On a streak' }).waitFor();
  await sees(wall, /\d+ minutes left/, '.wall-progress');
  const desk = await deskOf(evening);
  await openTab(desk, 'Scores');
  await sees(desk, /×2\s4/, '.desk-standings');
  assert.equal(await desk.getByText('Buch.').isVisible(), false);
  await desk.goto(`${site.url}${evening.path}/watch?show=standings`);
  await sees(desk, /×2\s4/, '.watch-standings');
  await sees(desk, /\d+ minutes left/, '.watch-head');

  assert.equal(yaw.you.status, 'waiting', 'nobody is paired with a guest who has paused');
  await press(ama, 'Back in');
  await yaw.sit();
  await ama.locator('.table-page').waitFor();
  await until(() => yaw.you.status === 'playing', 'the game to begin');
  assert.equal(codeOf(ama), yaw.you.table);
  // Back leads to her own page, which does not send her straight on again.
  await ama.goBack();
  await control(ama, 'Go to the board').waitFor();

  await evening.host('end');
  await sees(ama, 'You’re the champion');
  await sees(wall, 'Ama', '.wall-podium [data-place="1"]');
  await sees(desk, 'Thank you for playing.');
  for (const page of [wall, desk]) assert.equal(await page.getByText(/introduction|round/).count(), 0);
});
