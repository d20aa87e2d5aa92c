// Taps that were meant for something else do nothing, and quick taps that were meant all count.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sow } from '../support/game.js';
import { control, historyOf, pit, press, sees, statusIs } from './support/page.js';
import { openGame } from './support/shared-browser.js';
import { afterAPause, centreOf, doubleTap, tapAt } from './support/tap-times.js';

async function seatSouth(t, moves, options) {
  const { site, game } = await openGame(t, moves);
  return { game, page: await site.seated(game, 'south', options) };
}

test('a double tap on a reaction sows nothing, and the pit can be sown a moment later', async (t) => {
  const { page } = await seatSouth(t, []);
  await press(page, 'Talk');
  const point = await centreOf(control(page, '👋 Hello'));
  await doubleTap(control(page, '👋 Hello'), () => page.locator('.sheet').waitFor({ state: 'detached' }));
  await statusIs(page, 'Your turn');
  assert.equal(await page.locator('.pit.origin').count(), 0);
  await tapAt(page, point, await afterAPause(page));
  await page.locator('.pit.origin').waitFor();
});

test('a talk bubble takes the tap that lands on it', async (t) => {
  const { game, page } = await seatSouth(t, []);
  await game.north.request('say', { table: game.table, text: 'Take your time over this one. '.repeat(4) });
  const bubble = await page.locator('.toast').boundingBox();
  const under = await pit(page, 'A').boundingBox();
  const point = { x: under.x + under.width / 2, y: under.y + 8 };
  assert.ok(point.y < bubble.y + bubble.height, 'The bubble covers the pit');
  await page.touchscreen.tap(point.x, point.y);
  assert.equal(await page.locator('.toast').count(), 0);
  await pit(page, 'B').tap();
  await statusIs(page, 'Kofi’s turn');
  assert.deepEqual(await historyOf(page), ['1 You sowed B']);
});

test('a button that the opponent has just put under the finger is not pressed', async (t) => {
  const { game, page } = await seatSouth(t, ['A', 'a', 'F']);
  await page.keyboard.press('ArrowLeft');
  const stepper = await centreOf(control(page, 'Earlier move'));
  let aimed = await afterAPause(page);
  await sow(game, 'f');
  await control(page, 'Play better').waitFor();
  await tapAt(page, stepper, aimed + 300);
  assert.equal(await page.locator('[aria-busy], .sheet').count(), 0);

  const { north, table } = game;
  await north.request('offer', { table, what: 'takeback' });
  const accept = await centreOf(control(page, 'Accept'));
  aimed = await afterAPause(page);
  await north.request('decline', { table, what: 'takeback' });
  await north.request('offer', { table, what: 'draw' });
  await sees(page, 'Kofi offers a draw.');
  await tapAt(page, accept, aimed + 300);
  await press(page, 'Decline');
  await statusIs(page, 'Your turn');
});

test('an extra turn, a stepper and "tap twice to move" are as quick as the player', async (t) => {
  const { page } = await seatSouth(t, [], { kept: { confirm: true } });
  let time = await afterAPause(page);
  const quickly = async (target) => tapAt(page, await centreOf(target), (time += 150));
  for (const [name, status] of [
    ['C', 'Your turn'],
    ['F', 'Kofi’s turn'],
  ]) {
    await quickly(pit(page, name));
    await quickly(pit(page, name));
    await pit(page, name).and(page.locator('.origin')).waitFor();
    await statusIs(page, status);
  }

  await press(page, 'Move History');
  await page.locator('.move').last().tap();
  time = await afterAPause(page);
  await quickly(control(page, 'Earlier move'));
  await quickly(control(page, 'Earlier move'));
  await statusIs(page, 'The start');
});
