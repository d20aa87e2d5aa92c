// Moves in Bao and Tsoro that the player builds one choice at a time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sow, startGame } from '../support/game.js';
import { play, TO_SAFARI } from './support/sample-games.js';
import { flakyNetwork } from './support/network.js';
import {
  assertAccessible,
  counts,
  eventually,
  historyOf,
  isTold,
  pit,
  press,
  sees,
  showsPosition,
  statusIs,
} from './support/page.js';
import { openGame, openSite } from './support/shared-browser.js';
import { offered } from './support/tap-moves.js';

const offers = (page, names) => eventually(() => offered(page), names);

async function gameOfBao(site, moves, settings) {
  const game = await startGame(site.server, { game: 'bao-kiswahili', ...settings });
  await play(game, moves);
  return game;
}

test('a direction is chosen by its arrow, after changing one’s mind in every way', async (t) => {
  const site = await openSite(t);
  const game = await gameOfBao(site, []);
  const page = await site.seated(game, 'south', { screen: 'small' });
  for (const cancel of [
    () => press(page, 'Cancel'),
    () => page.keyboard.press('Escape'),
    () => pit(page, 'A6').tap(),
  ]) {
    await pit(page, 'A6').tap();
    await offers(page, ['A5', 'A7']);
    await cancel();
    await offers(page, []);
    await statusIs(page, 'Your turn');
  }
  await pit(page, 'A6').tap();
  await sees(page, 'Which way?');
  await assertAccessible(page);
  await pit(page, 'B2').tap({ force: true });
  await isTold(page, 'Tap one of the marked pits');
  await pit(page, 'A7').tap();
  const { move, ply } = await game.north.next('sown');
  assert.deepEqual([move, ply], ['A6R', 0]);
});

test('a kichwa is chosen by keyboard, and each choice is said in words', async (t) => {
  const site = await openSite(t);
  const game = await gameOfBao(site, ['A6L']);
  const page = await site.seated(game, 'north');
  const focused = () => page.locator(':focus').getAttribute('aria-label');
  await pit(page, 'a6').focus();
  await page.keyboard.press('Enter');
  await offers(page, ['a1', 'a8']);
  assert.match(await page.locator('[aria-live]').textContent(), /from which end\?$/);
  assert.match(await focused(), /^Enter at: Your pit a1/);
  await page.keyboard.press('ArrowRight');
  assert.match(await focused(), /^Enter at: Your pit a8/);
  await page.keyboard.press('Enter');
  assert.equal((await game.south.next(({ type, ply }) => type === 'sown' && ply === 1)).move, 'a6R');
});

test('the way to the house is shown once, before the choice of a safari, and the clock runs through it', async (t) => {
  const site = await openSite(t);
  const game = await gameOfBao(site, TO_SAFARI, { clock: { initial_ms: 600_000, increment_ms: 0 } });
  const page = await site.seated(game, 'south', { reducedMotion: 'no-preference', kept: { speed: 'fast' } });
  await page.evaluate(() => {
    window.hands = [0];
    new MutationObserver(() => {
      const held = document.querySelectorAll('.held').length;
      if (held !== window.hands.at(-1)) window.hands.push(held);
    }).observe(document.querySelector('.stage'), { subtree: true, attributes: true });
  });
  const hands = () => page.evaluate(() => window.hands.splice(1));
  await pit(page, 'A8').tap();
  await offers(page, ['A4', 'A5']);
  assert.deepEqual(await hands(), [1, 0, 3, 2, 1, 0]);
  await pit(page, 'A4').tap();
  await statusIs(page, 'Kofi’s turn');
  assert.deepEqual(await hands(), [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
  const { move, clock } = await game.north.next(({ type, ply }) => type === 'sown' && ply === 4);
  assert.equal(move, 'A8R>');
  assert.ok(clock.south_ms < 599_500);
  await isTold(page, 'Safari');
  assert.equal(await page.locator('.house').getAttribute('data-pit'), 'a5');
  assert.equal((await historyOf(page))[4], '5 You played A8 captured 1 seed safari: house lifted');
});

test('a choice outlasts a new snapshot and a lost connection, and a takeback ends it', async (t) => {
  const site = await openSite(t);
  const network = await flakyNetwork(t, site.server);
  const game = await gameOfBao(site, TO_SAFARI);
  const { table, north, south } = game;
  const page = await site.visitor(`t/${table}`, { url: network.url, kept: { token: south.token } });
  await pit(page, 'A8').tap();
  await offers(page, ['A4', 'A5']);
  await north.request('offer', { table, what: 'takeback' });
  game.state = await south.request('accept', { table, what: 'takeback' });
  await offers(page, []);
  await showsPosition(page, game.state.position);

  await sow(game, TO_SAFARI.at(-1));
  await statusIs(page, 'Your turn');
  network.cut();
  await statusIs(page, 'Reconnecting…');
  await pit(page, 'A8').tap();
  network.restore();
  await offers(page, ['A4', 'A5']);
  await north.request('rename', { name: 'Kojo' });
  await sees(page, 'Kojo');
  network.cut();
  await sees(page, 'Reconnecting…');
  await pit(page, 'A5').tap();
  network.restore();
  assert.equal((await north.next(({ type, ply }) => type === 'sown' && ply === 4)).move, 'A8R');
});

test('extra takes are counted down, can be put back, and on small pits wait to be confirmed', async (t) => {
  const { site, game } = await openGame(t, [], { game: 'tsoro-baia' });
  const page = await site.seated(game, 'south', { screen: 'small' });
  const take = async (...names) => {
    for (const name of names) await pit(page, name).tap();
  };
  await take('A3');
  await sees(page, 'Take 5 more');
  assert.equal((await counts(page))[52], 4, 'The capture itself has been shown');
  await pit(page, 'a3').tap({ force: true });
  await isTold(page, 'That pit can’t be taken.');
  await take('a4', 'b6');
  await sees(page, 'Take 3 more');
  await assertAccessible(page);
  await press(page, 'Cancel');
  await showsPosition(page, game.state.position);

  await take('A3', 'b9', 'a5', 'a6', 'a5', 'a7', 'a8', 'b2', 'b3');
  await sees(page, 'Take these 5 pits?');
  await press(page, 'Take');
  assert.equal((await game.north.next('sown')).move, 'A3xa6xa7xa8xb9xb3');
});
