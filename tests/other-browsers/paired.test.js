// The board of Togyzqumalaq, which has a layout and a look of its own, on a phone in WebKit.
import { test } from 'node:test';
import { Site } from './support/site.js';
import { WebKit } from './support/webkit.js';

test('in WebKit, Togyzqumalaq is chosen and its first move is made', async (t) => {
  const site = await Site.open(t, WebKit);
  const page = await site.visitor();
  await page.press('Try another game');
  await page.tap('.game-option', 'Nine pits of nine');
  await page.press('Pass and play');
  await page.tapPit('G');
  await page.waitFor('[data-pit="a"][aria-disabled="false"]');
  await page.showsPosition((await site.tableAt(await page.url())).position);
  await page.checkScreen('paired');
});
