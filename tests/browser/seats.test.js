// Finding a table, and the seats and names at it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { startGame } from '../support/game.js';
import { play } from './support/sample-games.js';
import {
  assertAccessible,
  codeOf,
  control,
  eventually,
  historyOf,
  isTold,
  menu,
  pit,
  press,
  scanQr,
  sees,
  statusIs,
} from './support/page.js';
import { openGame, openSite } from './support/shared-browser.js';

test('a name that looks like markup shows as its characters', async (t) => {
  const site = await openSite(t);
  const name = '<img src=x onerror=f()>';
  const game = await startGame(site.server, { names: [name, '{name} $& <b>'], listed: true });
  await play(game, ['A']);
  const page = await site.visitor();
  await sees(page, `${name} and {name} $& <b>`);
  assert.equal(await page.locator('main img, main b').count(), 0);
  await page.getByRole('link', { name: 'Watch' }).tap();
  await sees(page, name, '.near');
  await statusIs(page, '{name} $& <b>’s turn');
  await assertAccessible(page);
  await game.south.request('react', { table: game.table, reaction: 'oops' });
  await isTold(page, `${name}: 😅 Oops`);
  assert.equal(await page.locator('img, b').count(), 0);
  assert.deepEqual(await historyOf(page), [`1 ${name} sowed A`]);
});

test('a seat with a blank name is still taken, and watching seats nobody', async (t) => {
  const site = await openSite(t);
  const host = await arrive(site.server, { name: 'Ama' });
  const { table } = await host.request('create', { game: 'kalah' });
  const watcher = await site.visitor(`t/${table}/watch`);
  await statusIs(watcher, 'Waiting for a player');
  assert.equal(await control(watcher, 'Sit down').count(), 0);

  const [shy, quick, slow] = await Promise.all([1, 2, 3].map(() => site.visitor(`t/${table}`)));
  await press(shy, 'Just watch');
  await control(slow, 'Sit down').waitFor();
  assert.equal((await host.request('watch', { table })).seats.north, null);
  await quick.getByLabel('Your name').fill('   ');
  await press(quick, 'Sit down');
  await sees(quick, 'You', '.near');
  await sees(slow, 'Both seats are taken');
  await assertAccessible(slow);
  await menu(slow, 'Invite people to watch');
  await slow.locator('.sheet .qr.drawn').waitFor();
  await assertAccessible(slow);
  for (const page of [watcher, shy, slow]) await sees(page, 'North player', '.far');
});

test('an emoji in a name is never split, and survives a restart', async (t) => {
  const { site, game } = await openGame(t, [], { names: ['Ama', 'Kofi 🐺'] });
  const [south, north] = [await site.seated(game, 'south'), await site.seated(game, 'north')];
  await menu(south, 'Settings');
  const kept = `${'a'.repeat(23)}👩‍👩‍👧‍👦`;
  await south.getByLabel('Your name').fill(`${kept}🐺`);
  await south.keyboard.press('Enter');
  await eventually(() => south.getByLabel('Your name').inputValue(), kept);
  await eventually(() => north.locator('.far .name').textContent(), kept);
  await site.server.restart();
  const watcher = await site.visitor(`t/${game.table}/watch`);
  await eventually(() => watcher.locator('.name').allTextContents(), ['Kofi 🐺', kept]);
});

test('home leads to a table by its code or from my tables, and lists no private game', async (t) => {
  const { site, game } = await openGame(t);
  await startGame(site.server, { names: ['Esi', 'Yaw'], listed: true });
  const stranger = await site.visitor();
  await sees(stranger, 'Esi and Yaw');
  assert.equal(await stranger.locator('.table-lists li').count(), 1);
  await stranger
    .getByLabel('Table or evening code')
    .fill(` ${game.table.slice(0, 3)}-${game.table.slice(3)} `.toLowerCase());
  await press(stranger, 'Go');
  await statusIs(stranger, 'Ama’s turn');

  const ama = await site.seated(game, 'south');
  await press(ama, 'Menu');
  await ama.getByLabel('List publicly').check();
  await game.north.next(({ listed }) => listed);
  await assertAccessible(ama);
  await ama.getByRole('link', { name: 'Home' }).tap();
  await sees(ama, 'Waiting for you');
  await assertAccessible(ama);
  await ama.getByRole('link', { name: /Kofi.*Your turn/ }).tap();
  await statusIs(ama, 'Your turn');
  await ama.goBack();
  await sees(ama, 'Waiting for you');
});

test('a table takes the options chosen at home', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor();
  await press(page, 'Try another game');
  await page.getByRole('radio', { name: 'Standard' }).check();
  await page.getByRole('button', { name: /^Kalah/ }).tap();
  await page.getByText('Clock and options').tap();
  await page.getByRole('combobox', { name: 'Clock' }).selectOption('3 min + 2 s');
  await page.getByRole('combobox', { name: 'Who starts' }).selectOption('Your opponent');
  await page.getByLabel('List publicly').check();
  await assertAccessible(page);
  await press(page, 'Play a friend');
  await sees(page, 'Invite your friend');
  const { game, clock, you, listed } = await (await arrive(site.server)).request('join', { table: codeOf(page) });
  assert.deepEqual(
    [game, clock.initial_ms, clock.increment_ms, you, listed],
    ['kalah-standard', 180_000, 2000, 'south', true],
  );
});

const STRANGERS_TABLE = { game: 'kalah', clock: { initial_ms: 600_000, increment_ms: 5000 } };

test('play anyone opens a table, and one tap takes the other seat', async (t) => {
  const site = await openSite(t);
  const first = await site.visitor('', { kept: { name: 'Ama' } });
  await press(first, 'Play anyone');
  await press(first, 'Stop looking');
  await press(first, 'Play anyone');
  await sees(first, 'Looking for an opponent…');
  await assertAccessible(first);
  const second = await site.visitor();
  await second.getByRole('link', { name: /Ama.*Sit down/ }).tap();
  await sees(second, 'Ama', '.far');
  await sees(second, 'You', '.near');
  await isTold(first, 'sat down.');

  const waiting = await (await arrive(site.server)).request('play_anyone', STRANGERS_TABLE);
  await second.goBack();
  // The reminder of the first game pushes the page down, which could put "Play a friend" under the tap.
  await second.getByRole('link', { name: 'Go there' }).waitFor();
  await press(second, 'Play anyone');
  await sees(second, 'You', '.near');
  assert.equal(codeOf(second), waiting.table);
});

test('two seekers who missed each other over a dropped connection still meet', async (t) => {
  const site = await openSite(t);
  const first = await arrive(site.server, { name: 'Ama' });
  const { table } = await first.request('play_anyone', STRANGERS_TABLE);
  await first.request('leave', { table });
  const second = await site.visitor();
  await press(second, 'Play anyone');
  await sees(second, 'Looking for an opponent…');
  await first.request('watch', { table });
  await sees(second, 'Ama', '.far');
  assert.equal(codeOf(second), table);
  assert.deepEqual((await first.request('list_tables')).open, []);
});

test('a phone’s Back button closes a sheet', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor();
  // No desktop key sends a close request but Escape, which the sheet handles itself.
  await page.evaluate(() => {
    window.CloseWatcher = class extends window.CloseWatcher {
      constructor(options) {
        super(options);
        window.pressBack = () => this.requestClose();
      }
    };
  });
  await press(page, 'Settings');
  await page.locator('.sheet').waitFor();
  await page.evaluate(() => window.pressBack());
  await page.locator('.sheet').waitFor({ state: 'detached' });
});

test('an unknown table or page says so, and leads home', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor('t/bcdfghj');
  await sees(page, 'No table has the code BCDFGHJ.');
  await assertAccessible(page);
  await page.goto(`${site.url}no/such/page/here`);
  await sees(page, 'There’s nothing here');
  await assertAccessible(page);
  await page.getByRole('link', { name: 'Home' }).tap();
  await control(page, 'Play a friend').waitFor();
});

test('a link that carries localhost says so', async (t) => {
  const site = await openSite(t);
  for (const [url, warnings] of [
    [`http://localhost:${site.server.port}/`, 1],
    [site.url, 0],
  ]) {
    const page = await site.visitor('', { url });
    await press(page, 'Play a friend');
    await control(page, 'Copy link').waitFor();
    assert.equal(await page.getByText('start the server with --lan').count(), warnings);
  }
});

test('a browser with only its cookie carries a seat elsewhere by a link that works once, and can be taken back', async (t) => {
  const { site, game } = await openGame(t);
  const phone = await site.seated(game, 'south');
  await eventually(async () => (await phone.context().cookies()).length, 1);
  await phone.evaluate(() => localStorage.clear());
  await phone.reload();
  await menu(phone, 'Move to another device');
  const link = await scanQr(phone);
  assert.ok(link.startsWith(`${site.url}t/${game.table}#pass=`) && !link.includes(game.south.token));
  await assertAccessible(phone);

  const tablet = await site.visitor(link);
  await control(tablet, 'Take my seat').waitFor();
  await assertAccessible(tablet);
  await press(tablet, 'Take my seat');
  await pit(tablet, 'C').tap();
  assert.equal(tablet.url(), `${site.url}t/${game.table}`);
  await sees(phone, 'Your seat is now on another device.');
  await assertAccessible(phone);

  const latecomer = await site.visitor(link);
  await press(latecomer, 'Take my seat');
  await isTold(latecomer, 'That link has been used or has expired.');

  await press(phone, 'Play here');
  await statusIs(phone, 'Your turn');
  await statusIs(tablet, 'Ama’s turn');
  assert.deepEqual(await historyOf(phone), [
    'You moved to another device',
    '1 You sowed C extra turn',
    'You took your seat back',
  ]);
});

test('forget me erases the name and token in every tab, and leaves the opponent’s game whole', async (t) => {
  const { site, game } = await openGame(t, ['A']);
  const [ama, kofi] = [await site.seated(game, 'south'), await site.seated(game, 'north')];
  const otherTab = await ama.context().newPage();
  await otherTab.goto(ama.url());
  await sees(otherTab, 'You', '.near');
  await menu(ama, 'Settings');
  await press(ama, 'Forget me');
  await sees(ama, 'Your name and messages are erased');
  await press(ama, 'Forget me');
  await isTold(ama, 'You’ve been forgotten.');
  await sees(otherTab, 'South player', '.near');
  await sees(kofi, 'South player', '.far');
  assert.deepEqual(await historyOf(kofi), ['1 South player sowed A']);
  const stored = await ama.evaluate(() => Object.values(localStorage));
  assert.ok(!stored.includes('"Ama"') && !stored.includes(`"${game.south.token}"`));
});

test('a browser that refuses storage can still play', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor(null);
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await page.goto(site.url);
  await press(page, 'Pass and play');
  await pit(page, 'A').tap();
  await statusIs(page, 'North’s turn');
  await site.server.restart();
  await pit(page, 'a').tap();
  await statusIs(page, 'South’s turn');
});

test('an invitation shows a name that is typed after it was opened, and keeps what the guest has typed', async (t) => {
  const site = await openSite(t);
  const host = await arrive(site.server, { name: '' });
  const { table } = await host.request('create', { game: 'kalah' });
  const page = await site.visitor(`t/${table}`);
  await sees(page, 'There’s a seat for you');
  await page.getByLabel('Your name').fill('Ko');
  await host.request('rename', { name: 'Ama' });
  await sees(page, 'Ama has saved you a seat');
  assert.equal(await page.getByLabel('Your name').inputValue(), 'Ko');
});
