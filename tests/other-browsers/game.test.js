// Two people play a game from their phones, in each engine that the browser tests do not use.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LINES } from '../browser/support/sample-games.js';
import { Firefox } from './support/firefox.js';
import { Site } from './support/site.js';
import { WebKit } from './support/webkit.js';

for (const Engine of [WebKit, Firefox]) {
  test(`in ${Engine.title}, two phones go from an invitation to the end of a game, through a reload`, async (t) => {
    const site = await Site.open(t, Engine);
    const ama = await site.visitor();
    await ama.sees('Play a friend');
    await ama.checkScreen('home');
    await ama.press('Play a friend');
    await ama.type('Your name', 'Ama');
    const link = await ama.valueIn('input[aria-label="Link"]');
    await ama.checkScreen('invitation');

    const kofi = await site.visitor(link);
    await kofi.sees('Ama has saved you a seat');
    await kofi.type('Your name', 'Kofi');
    await kofi.press('Sit down');
    await kofi.sees('Ama’s turn', '.status');

    async function play(moves) {
      for (const move of moves) {
        const mover = move === move.toUpperCase() ? ama : kofi;
        await mover.tapPit(move);
        await mover.waitFor(`[data-pit="${move}"].origin`);
      }
    }

    await play(LINES.whole.slice(0, 4));
    await kofi.sees('Your turn', '.status');
    await kofi.reload();
    await kofi.sees('Your turn', '.status');
    await kofi.showsPosition((await site.tableAt(link)).position);
    await kofi.checkScreen('kalah');
    await kofi.press('Move History');
    await kofi.sees('You sowed c', '.sheet');
    await kofi.checkScreen('move-history');
    await kofi.tap('.sheet [aria-label="Close"]');

    await play(LINES.whole.slice(4));
    await ama.sees('You win', '.card');
    await kofi.sees('Ama wins', '.card');
    const { result, position } = await site.tableAt(link);
    assert.equal(result, 'south');
    for (const page of [ama, kofi]) await page.showsPosition(position);
    await ama.checkScreen('end-of-game');

    await kofi.press('Review the game');
    await kofi.sees('Turning points');
    await kofi.checkScreen('review');
  });
}
