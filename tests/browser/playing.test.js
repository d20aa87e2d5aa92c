// Two people play a game from their phones while others watch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sow, startGame } from '../support/game.js';
import { until } from '../support/wait.js';
import { SCREENS } from './support/browser.js';
import { LINES, play } from './support/sample-games.js';
import {
  assertAccessible,
  codeOf,
  control,
  counts,
  eventually,
  historyOf,
  isTold,
  menu,
  pit,
  press,
  scanQr,
  sees,
  showsPosition,
  statusIs,
  tabTo,
} from './support/page.js';
import { openGame, openSite } from './support/shared-browser.js';

const tableAt = async (site, code) => (await fetch(`${site.server.url}/api/tables/${code}`)).json();

test('two phones play a whole game by tapping, and a third joins halfway to watch', async (t) => {
  const site = await openSite(t);
  const moving = { reducedMotion: 'no-preference', kept: { speed: 'fast' } };
  const ama = await site.visitor('', moving);
  assert.equal(await ama.evaluate(() => isSecureContext), false);
  await assertAccessible(ama);
  await press(ama, 'Play a friend');
  await ama.getByLabel('Your name').fill('Ama');
  await press(ama, 'Copy link');
  await isTold(ama, 'Link copied.');
  const link = await ama.getByLabel('Link', { exact: true }).inputValue();
  assert.equal(link.split('#k=')[0], `${site.url}t/${codeOf(ama)}`);
  assert.equal(await scanQr(ama), link);
  await assertAccessible(ama);

  const kofi = await site.visitor(link, { screen: 'small' });
  await sees(kofi, 'Ama has saved you a seat');
  await assertAccessible(kofi);
  await kofi.getByLabel('Your name').focus();
  await kofi.keyboard.press('Control+V');
  assert.equal(await kofi.getByLabel('Your name').inputValue(), link, 'The link is on the clipboard');
  await kofi.getByLabel('Your name').fill('Kofi');
  await press(kofi, 'Sit down');
  await statusIs(kofi, 'Ama’s turn');
  await eventually(() => ama.title(), 'Your turn · Pit & Stone');

  const tapOut = async (moves) => {
    for (const move of moves) await pit(move < 'a' ? ama : kofi, move).tap();
  };
  await tapOut(LINES.whole.slice(0, 4));
  const watcher = await site.visitor(link);
  await sees(watcher, 'Both seats are taken, so you’re watching.');
  await sees(ama, '1 watching');
  await assertAccessible(watcher);
  await assertAccessible(kofi);
  await tapOut(LINES.whole.slice(4));

  await sees(ama, 'You win', '.card');
  await sees(kofi, 'Ama wins', '.card');
  await sees(watcher, 'Ama wins', '.card');
  await assertAccessible(ama);
  const table = await tableAt(site, codeOf(ama));
  const told = await historyOf(watcher);
  assert.deepEqual(
    told.slice(0, -1).map((line) => /^\d+ (\w+ sowed \w)/.exec(line)[1]),
    LINES.whole.map((move) => `${move < 'a' ? 'Ama' : 'Kofi'} sowed ${move}`),
  );
  assert.match(told.at(-2), /final sweep: \d+ to Ama/);
  for (const [page, name] of [
    [ama, 'Ama'],
    [kofi, 'Kofi'],
    [watcher, ''],
  ]) {
    await showsPosition(page, table.position);
    assert.deepEqual(
      (await historyOf(page)).map((line) => line.replace('You win', 'You wins').replace(/\byou\b/gi, name)),
      told,
    );
  }
});

test('a game is started, played and looked back on by keyboard alone', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor('', { screen: 'desk', hasTouch: false });
  await tabTo(page, control(page, 'Pass and play'));
  await page.keyboard.press('Enter');
  const seen = [];
  for (const [ply, move] of LINES.whole.entries()) {
    const target = pit(page, move).and(page.locator('[aria-disabled="false"]'));
    await tabTo(page, target);
    seen.push(await counts(page));
    if (ply === 0) {
      assert.equal(await target.getAttribute('aria-label'), 'South’s pit F, 4 stones. Ends in: North’s pit c');
      assert.equal(await page.locator('.landing').getAttribute('data-pit'), 'c');
    }
    await page.keyboard.press(ply % 2 ? 'Space' : 'Enter');
    await page.locator('.move').nth(ply).waitFor();
  }
  await sees(page, 'South wins', '.card');
  assert.match(
    await page.locator('[aria-live]').textContent(),
    /North sowed f\. .*final sweep: \d+ to South\. South wins/,
  );
  await assertAccessible(page);

  const final = await counts(page);
  for (const earlier of seen.reverse()) {
    await page.keyboard.press('ArrowLeft');
    assert.deepEqual(await counts(page), earlier);
  }
  await statusIs(page, 'The start');
  await assertAccessible(page);
  await page.keyboard.press('Escape');
  assert.deepEqual(await counts(page), final);

  await tabTo(page, control(page, 'Menu'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('dialog').getByRole('link', { name: 'Home' }));
  await page.keyboard.press('Tab');
  assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'Close', 'The focus stays in the sheet');
  await page.keyboard.press('Escape');
  assert.equal(await page.locator(':focus').textContent(), 'Menu');
});

test('a move that is not allowed is explained and changes nothing', async (t) => {
  const { site, game } = await openGame(t, ['C']);
  const [south, north] = [await site.seated(game, 'south'), await site.seated(game, 'north')];
  const watcher = await site.visitor(`t/${game.table}/watch`);
  await showsPosition(watcher, game.state.position);
  for (const [page, name, explanation] of [
    [south, 'C', 'That pit is empty.'],
    [south, 'a', 'That’s your opponent’s pit.'],
    [north, 'a', 'It’s not your turn yet.'],
    [watcher, 'A', 'Only the players can do that.'],
  ]) {
    await pit(page, name).tap({ force: true });
    await isTold(page, explanation);
  }
  await showsPosition(south, game.state.position);
  await pit(north, 'a').tap({ force: true });
  await pit(south, 'A').tap();
  await statusIs(north, 'Your turn');
  assert.equal(await north.locator('.toast').count(), 0, 'The refusal goes once it is untrue');
  await game.north.request('resign', { table: game.table });
  await press(south, 'See the board');
  await pit(south, 'B').tap({ force: true });
  await isTold(south, 'The game is over.');
  assert.equal((await tableAt(site, game.table)).ply, 2);
});

test('a tap lifts the stones at once, and they go back if the server refuses', async (t) => {
  const { site, game } = await openGame(t);
  const page = await site.visitor(null, { kept: { token: game.south.token } });
  let release;
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => {
      const request = JSON.parse(text);
      if (request.type === 'sow') release = () => server.send(JSON.stringify({ ...request, ply: 7 }));
      else server.send(text);
    });
  });
  await page.goto(`${site.url}t/${game.table}`);
  await pit(page, 'B').tap();
  assert.equal(await page.locator('.stone.held').count(), 4);
  (await until(() => release, 'the move'))();
  await isTold(page, 'The board changed before your move arrived.');
  assert.equal(await page.locator('.stone.held').count(), 0);
  await showsPosition(page, game.state.position);
});

test('a long press shows where the last stone would land, and sows nothing', async (t) => {
  const { site, game } = await openGame(t);
  const page = await site.seated(game, 'south');
  const { x, y, width, height } = await pit(page, 'C').boundingBox();
  const input = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await input.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
    timestamp,
  });
  assert.match(await page.locator('.landing').getAttribute('aria-label'), /^Your store/);
  await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.6 });
  await pit(page, 'A').tap();
  assert.equal((await game.north.next('sown')).move, 'A');
});

test('a capture opposite an empty pit is said in words, in the game that has one', async (t) => {
  const site = await openSite(t);
  for (const [id, captures] of [
    ['kalah', true],
    ['kalah-standard', false],
  ]) {
    const game = await startGame(site.server, { game: id });
    await play(game, LINES.loneCapture.slice(0, -1));
    const page = await site.seated(game, 'south');
    await pit(page, 'B').tap();
    await statusIs(page, 'Kofi’s turn');
    assert.deepEqual(await page.locator('.store .tag').allTextContents(), captures ? ['Capture +1'] : []);
    assert.equal((await counts(page))[12], captures ? 2 : 1);
    assert.equal((await historyOf(page))[2], captures ? '3 You sowed B captured 1 stone' : '3 You sowed B');
  }
});

test('stones drop one by one, a capture is called out, and every screen has the same colours', async (t) => {
  const { site, game } = await openGame(t, LINES.capture.slice(0, -1));
  const page = await site.seated(game, 'south', { reducedMotion: 'no-preference' });
  await page.evaluate(() => {
    window.seen = new Set();
    new MutationObserver(() => {
      window.seen
        .add(document.querySelectorAll('.held').length)
        .add(document.querySelector('.callout')?.textContent ?? 0);
    }).observe(document.querySelector('.stage'), { subtree: true, childList: true, attributes: true });
  });
  await pit(page, 'B').tap();
  await statusIs(page, 'Kofi’s turn');
  assert.deepEqual(await page.evaluate(() => [...window.seen].filter(Boolean)), [4, 3, 2, 1, 'Capture +6']);

  const stones = (on) =>
    on.locator('.stone').evaluateAll((all) => all.map((stone) => stone.className + stone.style.transform).sort());
  const travelled = await stones(page);
  await page.reload();
  await eventually(() => stones(page), travelled);
});

test('Move History shows an earlier position, and the majority is said', async (t) => {
  const { site, game } = await openGame(t);
  const first = await sow(game, 'C');
  const second = await sow(game, 'F');
  await play(game, LINES.majority.slice(2));
  const page = await site.seated(game, 'north');
  await sees(page, 'majority secured', '.far');
  await press(page, 'Move History');
  await page.locator('.sheet .moves').waitFor();
  await assertAccessible(page);
  await page.getByRole('button', { name: '1 Ama sowed C extra turn' }).tap();
  await showsPosition(page, first.position);
  await press(page, 'Later move');
  await showsPosition(page, second.position);
  await press(page, 'Back to the game');
  await showsPosition(page, game.state.position);
});

test('the board fills every screen without scrolling, with your side nearest', async (t) => {
  const site = await openSite(t);
  const game = await startGame(site.server, {
    names: ['W'.repeat(24), 'M'.repeat(24)],
    clock: { initial_ms: 600_000, increment_ms: 0 },
  });
  const page = await site.seated(game, 'north');
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const overflow = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(overflow, [size.width, size.height]);
    const [first, last, facing, store] = await Promise.all(
      [pit(page, 'a'), pit(page, 'f'), pit(page, 'F'), page.getByRole('img', { name: 'Your store' })].map((hole) =>
        hole.boundingBox(),
      ),
    );
    assert.ok(Math.min(first.width, first.height) >= 44, `A pit is ${first.width} by ${first.height}`);
    if (size.height > size.width) assert.ok(first.x < facing.x && first.y < last.y && last.y < store.y);
    else assert.ok(first.y > facing.y && first.x < last.x && last.x < store.x);
  }
});

test('a spectator can turn the board round', async (t) => {
  const { site, game } = await openGame(t);
  const page = await site.visitor(`t/${game.table}/watch`);
  const southIsLeft = async () => (await pit(page, 'A').boundingBox()).x < (await pit(page, 'f').boundingBox()).x;
  await sees(page, 'Ama', '.near');
  await eventually(southIsLeft, true);
  await menu(page, 'Turn the board round');
  await sees(page, 'Kofi', '.near');
  assert.equal(await southIsLeft(), false);
});
