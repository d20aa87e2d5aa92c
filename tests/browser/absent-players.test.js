// What happens when a player leaves a table. Two of these tests wait out the server's real minute, so they all run side
// by side.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { pitstone } from '../support/server.js';
import { assertAccessible, historyOf, pit, press, sees, statusIs } from './support/page.js';
import { openGame } from './support/shared-browser.js';

describe('after a fair wait', { concurrency: true }, () => {
  test('the player who stayed may claim a timed game', async (t) => {
    const { site, game } = await openGame(t, ['A', 'a', 'F'], { clock: { initial_ms: 600_000, increment_ms: 0 } });
    const ama = await site.seated(game, 'south');
    await game.north.close();
    await sees(ama, 'away', '.far');
    await sees(ama, /Kofi is away\. You can claim the win in \d+\ss\./);
    await assertAccessible(ama);
    await press(ama, 'Claim the win');
    await sees(ama, 'You win', '.card');
    await sees(ama, 'Kofi left the table.');
  });

  test('a table that the owner closes leaves the screen', async (t) => {
    const { site, game } = await openGame(t);
    const ama = await site.seated(game, 'south');
    await pitstone('close', '--data', site.server.data, game.table);
    await sees(ama, game.table, '.notice-page');
  });

  test('a friend whose browser forgot them is invited back, and the first browser can reclaim the seat', async (t) => {
    const { site, game } = await openGame(t, ['A']);
    const ama = await site.seated(game, 'south');
    await game.north.close();
    await sees(ama, 'Tell Kofi it’s their turn');
    await press(ama, 'Dismiss');
    await press(ama, 'Invite back');
    const kofi = await site.visitor(await ama.getByLabel('Link', { exact: true }).inputValue());
    await press(kofi, 'Take my seat');
    await pit(kofi, 'a').tap();
    await statusIs(ama, 'Your turn');
    assert.deepEqual(await historyOf(ama), ['1 You sowed A', 'Kofi was invited back', '2 Kofi sowed a']);

    const firstBrowser = await site.visitor(`t/${game.table}`, { kept: { token: game.north.token } });
    await press(firstBrowser, 'Play here');
    await sees(firstBrowser, 'You', '.near');
    await sees(kofi, 'Kofi', '.far');
  });
});
