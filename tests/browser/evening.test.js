// Runs one evening from its creation to its exported files, using only the real pages.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openTab, pointsShown, pressAndConfirm, row, rowsAre, saved } from './support/desk.js';
import { LINES } from './support/sample-games.js';
import { eventually, menu, pit, press, scanQr, sees, statusIs } from './support/page.js';
import { openSite } from './support/shared-browser.js';

/** The two names at a table, the one who starts first, as the desk lists them. */
async function pairAt(host, number) {
  const badge = host.locator('.host-badge', { hasText: new RegExp(`^${number}$`) });
  const table = host.locator('.desk-panel[aria-label=Tables] > ul .host-row').filter({ has: badge });
  return (await table.locator('.host-row-title').textContent()).split(' and ');
}

test('a host, a wall and five phones get through an evening', async (t) => {
  const site = await openSite(t);
  const phones = {};
  const host = await site.visitor('host', { screen: 'desk' });
  let link, wall;

  async function arrive(name) {
    const phone = (phones[name] = await site.visitor(link));
    await phone.getByLabel('Your name').fill(name);
    await press(phone, 'Join');
    await sees(phone, `You’re here as ${name}`);
  }

  /** Each phone says where to go, as the wall does, and its guest sits down. */
  async function seat(number) {
    const pair = await pairAt(host, number);
    for (const name of pair) await sees(wall, name, '.wall-calls');
    for (const [index, name] of pair.entries()) {
      await sees(phones[name], `Table ${number}`);
      await sees(phones[name], `across from ${pair[1 - index]}`);
      await press(phones[name], 'I’m seated');
    }
    return pair;
  }

  const points = { Ama: 0, Kofi: 0, Renée: 0, '=1+1': 0 };
  async function standingsFollow() {
    await openTab(host, 'Scores');
    const expected = Object.fromEntries(Object.entries(points).map(([name, won]) => [name, `${won}`]));
    await eventually(() => pointsShown(host), expected);
    await openTab(host, 'Tables');
  }

  await t.test('the host sets up two rounds with a wooden board, and guests scan in', async () => {
    await host.getByLabel('Title').fill('Thursday');
    await host.getByLabel('A word of welcome').fill('Tea is by the window.');
    await host.getByRole('radio', { name: 'Swiss' }).check();
    await host.getByLabel('Rounds', { exact: false }).and(host.locator('select')).selectOption('2');
    await host.getByText('Wooden boards, time limits and more').tap();
    await host.getByRole('textbox', { name: 'Wooden boards' }).fill('2');
    await press(host, 'Open the doors');
    link = await scanQr(host, '.desk-door');
    assert.equal(host.url(), `${link}/host`);

    const wallLink = await host.getByText('Open the wall').getAttribute('href');
    wall = await site.visitor(wallLink, { screen: 'desk', viewport: { width: 960, height: 540 } });
    await sees(wall, 'Tea is by the window.');
    for (const name of Object.keys(points)) await arrive(name);
    await sees(host, '4 guests');
  });

  let onScreens;
  await t.test('round one is played on screens and on the board, while a fifth guest arrives', async () => {
    await press(host, 'Start round 1');
    await openTab(host, 'Tables');
    onScreens = await seat(1);
    const [reporter, winner] = await seat(2);

    await arrive('Mei');
    points.Mei = 0;
    await sees(phones.Mei, 'Others are still playing');

    const [south, north] = onScreens.map((name) => phones[name]);
    for (const move of LINES.whole) {
      const mover = move === move.toUpperCase() ? south : north;
      await statusIs(mover, 'Your turn');
      await pit(mover, move).tap();
      await mover.locator(`[data-pit="${move}"].origin`).waitFor();
    }
    await sees(south, 'You win');
    points[onScreens[0]]++;

    await press(phones[reporter], `${winner} won`);
    await press(phones[winner], 'That’s right');
    points[winner]++;
    await standingsFollow();

    // They had counted the wrong stores.
    await row(host, `${reporter} and ${winner}`).tap();
    await press(host, `${reporter} won`);
    points[winner]--;
    points[reporter]++;
    await standingsFollow();
    await sees(phones[reporter], 'decided by the host');
    await eventually(
      async () =>
        (await wall.locator('.wall-standings li.first bdi').filter({ visible: true }).allTextContents()).sort(),
      [onScreens[0], reporter].sort(),
    );
  });

  await t.test('round two has a bye, a resignation and a dispute', async () => {
    for (const name of onScreens) await press(phones[name], 'Back to the evening');
    await press(host, 'Start round 2');
    const [resigner, winner] = await seat(1);
    const [first, second] = await seat(2);
    const bye = Object.keys(phones).find((name) => ![resigner, winner, first, second].includes(name));
    await sees(phones[bye], 'You sit this round out');

    await statusIs(phones[resigner], 'Your turn');
    await menu(phones[resigner], 'Resign');
    await phones[resigner].locator('.sheet .grave').tap();

    for (const name of [first, second]) {
      await press(phones[name], 'I won');
      await sees(phones[name], 'You said you won');
    }
    await rowsAre(host, [`${first} and ${second}: They disagree about the result.`], '.desk-attention');
    await row(host, 'They disagree', '.desk-attention').tap();
    await sees(host, `${first} claims the win · ${second} claims the win`, '.sheet');
    await press(host, `${second} won`);
    for (const name of [bye, winner, second]) points[name]++;
    await standingsFollow();
  });

  await t.test('it ends by itself, and the files hold what the desk showed', async () => {
    await sees(wall, 'Final standings');
    await press(host, 'Save the results');
    const standings = await saved(host, 'Standings (CSV)');
    assert.match(standings.name, /-standings\.csv$/);
    assert.deepEqual([...standings.bytes.subarray(0, 3)], [0xef, 0xbb, 0xbf]);
    for (const [name, won] of Object.entries(points)) {
      assert.ok(
        `${standings.bytes}`.includes(`,"${name.replace('=', "'=")}",${won},`),
        `${name} in ${standings.bytes}`,
      );
    }
    const games = `${(await saved(host, 'Games (CSV)')).bytes}`.trim().split('\r\n').slice(1);
    const hows = games.map((line) => line.split(',')[9]);
    assert.deepEqual(hows.sort(), ['bye', 'conceded', 'host', 'host', 'played']);
    const record = JSON.parse((await saved(host, 'Everything (JSON)')).bytes);
    assert.deepEqual(Object.fromEntries(record.standings.map(({ name, points }) => [name, points])), points);
  });

  await t.test('the host deletes it, for everyone', async () => {
    await press(host, 'Close');
    await openTab(host, 'Settings');
    await pressAndConfirm(host, 'Delete the evening');
    for (const page of [host, wall, phones.Mei]) await page.getByText(/has been deleted|can’t find that/).waitFor();
    assert.equal(await host.evaluate(() => localStorage.getItem('pitstone.hosted')), '[]');
  });
});
