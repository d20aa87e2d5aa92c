// A four-row board, whose pits are the smallest and whose moves take several taps, on a phone in WebKit.
import { test } from 'node:test';
import { Site } from './support/site.js';
import { WebKit } from './support/webkit.js';

test('in WebKit, a move of Bao is made by choosing a pit and then a direction', async (t) => {
  const site = await Site.open(t, WebKit);
  const page = await site.visitor();
  await page.press('Try another game');
  await page.tap('.game-option', 'Kujifunza');
  await page.press('Pass and play');
  await page.tapPit('A4');
  await page.waitFor('.offered');
  await page.checkScreen('four-rows-choice');
  await page.tap('.offered');
  await page.waitFor('[data-pit="A4"].origin');
  await page.waitFor('[data-pit^="a"][aria-disabled="false"]');
  await page.showsPosition((await site.tableAt(await page.url())).position);
  await page.checkScreen('four-rows');
});
