// Oware, Ouril, Bao and Tsoro at a table, on a phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sow, startGame } from '../support/game.js';
import { SCREENS } from './support/browser.js';
import { SHORT_GAMES } from './support/sample-games.js';
import {
  assertAccessible,
  counts,
  eventually,
  historyOf,
  isTold,
  menu,
  pit,
  press,
  sees,
  showsPosition,
  statusIs,
} from './support/page.js';
import { Evening } from './support/evening.js';
import { openGame, openSite } from './support/shared-browser.js';
import { fourRows, soloTable, tapMove } from './support/tap-moves.js';

const EMPTY = '0 0 0 0 0 0 0 0';

const ENDINGS = {
  oware: ['46 – 2', /^A store reached 25/, 'South’s store'],
  ouril: ['48 – 0', /^A store reached 25/, 'South’s store'],
  'bao-kujifunza': [null, /^North’s front row is empty/, null],
  'bao-kiswahili': [null, /^North’s front row is empty/, 'South’s reserve'],
  'tsoro-fuva': [null, /^North has no stones left/, 'South’s captures'],
  'tsoro-baia': [null, /^North has no stones left/, 'South’s captures'],
};

for (const [game, [score, why, store]] of Object.entries(ENDINGS)) {
  test(`${game} is played to its end by tapping`, async (t) => {
    const solo = await soloTable(await openSite(t), { game });
    const { page } = solo;
    let sown;
    for (const [ply, move] of SHORT_GAMES[game].split(' ').entries()) {
      if (ply === 2) await assertAccessible(page);
      sown = await tapMove(solo, move, { confirm: solo.state.board.columns > 8 });
      assert.equal(sown.move, move);
    }
    await sees(page, 'South wins', '.card');
    await sees(page, why, '.card');
    await showsPosition(page, sown.position);
    assert.deepEqual(await page.locator('.card .score').allTextContents(), score ? [score] : []);
    assert.equal(await page.getByRole('img', { name: store ?? 'South' }).count(), store ? 1 : 0);
  });
}

test('thirteen columns fit every screen, with each name by its own rows', async (t) => {
  const site = await openSite(t);
  const game = await startGame(site.server, {
    game: 'tsoro-baia',
    names: ['W'.repeat(24), 'M'.repeat(24)],
    clock: { initial_ms: 600_000, increment_ms: 0 },
  });
  const page = await site.seated(game, 'north');
  for (const size of Object.values(SCREENS)) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const overflow = await page
      .locator('html')
      .evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight]);
    assert.deepEqual(overflow, [size.width, size.height]);
    const [ours, theirs, near, far] = await Promise.all(
      [pit(page, 'b7'), pit(page, 'B7'), page.locator('.near'), page.locator('.far')].map((each) => each.boundingBox()),
    );
    assert.ok(Math.min(ours.width, ours.height) >= 30 && Math.max(ours.width, ours.height) >= 48, JSON.stringify(ours));
    assert.ok(size.height > size.width ? ours.x < theirs.x && near.x < far.x : ours.y > theirs.y && near.y > far.y);
  }
});

test('a pit that may not be played says why, and a grand slam is explained', async (t) => {
  const site = await openSite(t);
  const hungry = await soloTable(site, { game: 'oware', position: '2-0-0-0-0-2-0-0-0-0-0-0-22-22-S' });
  await pit(hungry.page, 'A').tap({ force: true });
  await isTold(hungry.page, 'You must feed North.');

  const slam = await soloTable(site, { game: 'oware', position: '3-0-0-0-0-2-1-2-0-0-0-0-20-20-S' });
  await tapMove(slam, 'F');
  await isTold(slam.page, 'Grand slam: that would have taken the whole row');
  assert.deepEqual(await historyOf(slam.page), ['1 South sowed F grand slam: takes nothing']);
});

test('a takasia is announced, and its pit is barred for one move', async (t) => {
  const position = fourRows(`${EMPTY} | 0 0 2 2 0 0 2 0 | 0 0 0 0 0 0 1 0 | 0 0 0 0 0 2 2 0`, '0-0-S');
  const solo = await soloTable(await openSite(t), { game: 'bao-kiswahili', position });
  const { page } = solo;
  await tapMove(solo, 'B6R');
  await isTold(page, 'Takasia');
  assert.equal(await page.locator('.blocked').getAttribute('aria-label'), 'North’s pit a2, 2 seeds, blocked');
  await pit(page, 'a2').tap({ force: true });
  await isTold(page, 'That pit is blocked');
  assert.deepEqual(await historyOf(page), ['1 South sowed B6, counter-clockwise takasia: a pit is blocked']);
  await tapMove(solo, 'a6R');
  await page.locator('.blocked').waitFor({ state: 'detached' });
});

test('a tap skips a long relay', async (t) => {
  const position = `1-2-1-2-0-1-0-2-1-0-0-0-1-0-5-0-${'0-'.repeat(14)}2-2-0-0-S`;
  const moving = { reducedMotion: 'no-preference', kept: { speed: 'slow' } };
  const solo = await soloTable(await openSite(t), { game: 'tsoro-fuva', position }, moving);
  const { position: after } = await tapMove(solo, 'A8');
  await sees(solo.page, 'Tap the board to skip');
  await solo.page.locator('.store').first().tap();
  assert.deepEqual(await counts(solo.page), [...after.pits, ...after.stores]);
});

test('players agree to stop, having been shown the count, and each keeps their own row', async (t) => {
  const { site, game } = await openGame(t, ['A', 'f'], { game: 'oware' });
  const [south, north] = [
    await site.seated(game, 'south'),
    await site.seated(game, 'north', { reducedMotion: 'no-preference', kept: { speed: 'fast' } }),
  ];
  await menu(south, 'Stop and count');
  await sees(south, 'not a draw');
  await sees(south, 'You would win, 28 – 20.');
  await assertAccessible(south);
  await press(south, 'Offer to stop');
  await sees(north, 'Ama offers to stop and count.');
  await press(north, 'Accept');
  await sees(north, 'Ama would win, 28 – 20.');
  await north.evaluate(() => {
    const callouts = document.querySelector('.callouts');
    new MutationObserver(() => (window.calledOut ||= callouts.textContent)).observe(callouts, { childList: true });
  });
  await press(north, 'Stop and count');
  for (const page of [south, north]) {
    await sees(page, '28 – 20', '.card');
    await sees(page, 'each kept their own row', '.card');
    await showsPosition(page, { pits: Array(12).fill(0), stores: [28, 20] });
  }
  assert.match(await north.evaluate(() => window.calledOut), /Final sweep/);
});

test('where the players count for themselves, nothing shows a landing', async (t) => {
  const site = await openSite(t);
  for (const [game, shown, start, pointed] of [
    ['oware', false, null, 'C'],
    ['bao-kiswahili', false, 'A6', 'A7'],
    ['bao-kiswahili', true, 'A6', 'A7'],
  ]) {
    const { page } = await soloTable(site, { game, show_landings: shown });
    if (start) await pit(page, start).tap();
    await pit(page, pointed)
      .and(page.locator(start ? '.offered' : '.playable'))
      .hover();
    assert.equal(await page.locator('.landing').count(), shown ? 1 : 0);
    assert.equal(/Ends in/.test(await pit(page, pointed).getAttribute('aria-label')), shown);
  }
});

test('the wall and a watcher show a game of Bao, houses and all', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.open(site, { format: 'swiss', game: 'bao-kiswahili' });
  const wall = await evening.wall();
  await eventually(() => wall.locator('.wall-lesson .house').count(), 2);
  const guests = await evening.guests(['Ama', 'Kofi']);
  await evening.host('start_round');
  const [{ table, south }] = await Promise.all(guests.map((guest) => guest.sit()));
  const { client } = guests.find(({ you }) => you.guest === south.guest);
  const watcher = await site.visitor(`t/${table}/watch`, { screen: 'small' });
  const { position } = await sow({ table, south: client, state: await client.request('watch', { table }) }, 'A7L');
  await showsPosition(watcher, position);
  await statusIs(watcher, `${south.name === 'Ama' ? 'Kofi' : 'Ama'}’s turn`);
  await sees(watcher, `${south.name} played A7`);
  await assertAccessible(watcher);
  const onWall = async () => (await wall.locator('.wall-large .count').allTextContents()).map(Number);
  await eventually(onWall, [...position.pits, ...position.stores]);
  assert.equal(await wall.locator('.wall-large .house').count(), 2);
});
