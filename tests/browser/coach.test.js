// The "Play better" features: bots, hints, the review and the analysis board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { play } from './support/sample-games.js';
import {
  assertAccessible,
  codeOf,
  control,
  counts,
  eventually,
  pit,
  press,
  sees,
  showsPosition,
  statusIs,
  tabTo,
} from './support/page.js';
import { openGame, openSite } from './support/shared-browser.js';

/** South's B captures seven and wins by 10. F only draws. */
const LATE = '0-2-0-0-0-2-0-0-6-0-0-1-19-18-S';
const BEFORE_LATE = '0-2-0-0-0-2-0-1-5-0-0-1-19-18-N';

const INSTANT_BOTS = { flags: ['--bot-pace', '0'] };
const TABS_WITH_A_BOT = ['Hint', 'Rules', 'Play better', 'Move History', 'Menu'];

const pitsMarked = (page, mark) =>
  page.locator(`.pit.${mark}`).evaluateAll((pits) => pits.map(({ dataset }) => dataset.pit));
const pitValues = (page) =>
  page.locator('.pit .worth').evaluateAll((all) => all.map((it) => it.closest('.pit').dataset.pit + it.textContent));
const captionIs = (page, text) => eventually(() => page.locator('.record-caption').allTextContents(), [text]);

/** Notes the page's requests. `alter` may change what the server sends, or hold it back by giving null. */
async function interceptSocket(page, alter = (message) => message) {
  const traffic = { sent: [], count: (type) => traffic.sent.filter((request) => request.type === type).length };
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    traffic.cut = () => Promise.all([socket.close(), server.close()]);
    socket.onMessage((text) => traffic.sent.push(JSON.parse(text)) && server.send(text));
    server.onMessage((text) => {
      const message = alter(JSON.parse(text));
      if (message) socket.send(JSON.stringify(message));
    });
  });
  return traffic;
}

test('a game against a bot is played from the home page to its result, and leads to the next level', async (t) => {
  const page = await (await openSite(t, INSTANT_BOTS)).visitor('', { screen: 'small' });
  await press(page, 'Play a bot');
  await sees(page, '2. Casual', '.level[aria-current="true"]');
  await assertAccessible(page);
  await page.getByRole('button', { name: /^3\. Keen/ }).tap();
  await sees(page, 'level 3 · Keen', '.far');
  assert.deepEqual(await page.locator('.tab:visible').allTextContents(), TABS_WITH_A_BOT);

  const result = page.locator('.card .score');
  while (!(await result.isVisible())) {
    await page.evaluate(() => document.querySelector('.pit.playable')?.click());
    await page.locator('.pit.playable').or(result).first().waitFor();
  }
  const [ours, theirs] = (await counts(page)).slice(-2);
  assert.equal(ours + theirs, 48);
  await sees(page, ['Bot wins', 'A draw', 'You win'][Math.sign(ours - theirs) + 1], '.card');
  await assertAccessible(page);
  await press(page, 'Harder: Expert');
  await sees(page, 'level 4 · Expert', '.far');
  assert.equal(await page.evaluate(() => localStorage.getItem('pitstone.level')), '4');
});

test('a bot takes the seat that nobody came for, thinks, and grants a takeback', async (t) => {
  const site = await openSite(t, INSTANT_BOTS);
  const page = await site.visitor(null);
  // Only the first connection drops the bot's reply. A slow reply comes on the second, and must reach the page.
  const traffic = await interceptSocket(page, (message) =>
    message.type === 'sown' && message.by === 'north' && traffic.count('hello') === 1 ? null : message,
  );
  await page.goto(site.url);
  await press(page, 'Play a friend');
  await press(page, 'Play a bot instead');
  await page.locator('.sheet').waitFor();
  await assertAccessible(page);
  await page.getByRole('button', { name: /^1\. Beginner/ }).tap();
  await sees(page, 'level 1 · Beginner', '.far');
  const start = await counts(page);
  await pit(page, 'A').tap();
  await statusIs(page, 'Bot is thinking');
  await traffic.cut();
  await statusIs(page, 'Your turn');
  await press(page, 'Menu');
  await control(page, 'Take back a turn').waitFor();
  assert.equal(await control(page, 'Offer a draw').count(), 0);
  await press(page, 'Take back a turn');
  await eventually(() => counts(page), start);
});

test('a live game has no hints until both agree to a teaching game, which everyone can see', async (t) => {
  const { site, game } = await openGame(t, ['b'], { position: BEFORE_LATE });
  const { table, north } = game;
  const page = await site.seated(game, 'south');
  for (const study of ['analyse', 'review']) assert.equal((await north.ask(study, { table })).reason, 'live_game');
  const watcher = await site.visitor(`t/${table}/review`);
  await sees(watcher, 'This game isn’t over');
  await assertAccessible(watcher);
  await watcher.getByRole('link', { name: 'Back to the table' }).tap();
  await press(watcher, 'Move History');
  await sees(watcher, 'Kofi sowed b', '.moves');
  for (const way of ['Download the game', 'Replay it, or play on'])
    assert.equal(await control(watcher, way).count(), 0);
  await press(watcher, 'Close');
  await press(watcher, 'Play better');
  await sees(watcher, 'no hints while people play');
  await press(page, 'Play better');
  await sees(page, 'no hints unless you both agree');
  await assertAccessible(page);
  assert.equal(await control(page, 'Hint').count(), 0);
  await press(page, 'Offer a teaching game');
  await sees(page, 'You offered a teaching game.');
  await north.request('accept', { table, what: 'teaching' });
  await sees(page, 'teaching game', '.far');

  await press(page, 'Hint');
  await sees(page, 'Try pit B. It captures 7 stones. Proved: You win by 10 with best play.', '.prompt');
  assert.deepEqual(await pitsMarked(page, 'advised'), ['B']);
  await assertAccessible(page);
  await pit(page, 'F').tap();
  await page.locator('.prompt').waitFor({ state: 'hidden' });
  assert.deepEqual(await pitsMarked(page, 'advised'), []);
  await sees(watcher, 'teaching game', '.far');
  await press(watcher, 'Close');
  await press(watcher, 'Menu');
  await control(watcher, 'Replay it, or play on').waitFor();
});

test('a review finds the move that decided it, shows the better one, and sets it up again', async (t) => {
  const { site, game } = await openGame(t, [], { position: LATE });
  const { start } = game.state;
  await play(game, ['F', 'f', 'c']);
  await game.south.request('resign', { table: game.table });
  const page = await site.seated(game, 'south');
  await page.getByRole('link', { name: 'Review the game' }).tap();
  await sees(page, 'Every move is proved');
  await eventually(
    () =>
      page
        .locator('.commentary [role="status"]')
        .innerText()
        .then((text) => text.trim()),
    'The game turned at move 1, when you missed something better.',
  );
  await page.getByRole('button', { name: 'Move 1: You sowed F That gave up your advantage.' }).tap();
  await sees(page, 'Pit B was better. It captures 7 stones.');
  assert.deepEqual([await pitsMarked(page, 'advised'), await pitsMarked(page, 'regretted')], [['B'], ['F']]);
  await assertAccessible(page);

  const graph = page.getByRole('slider', { name: 'Who stood better' });
  await graph.press('ArrowUp');
  assert.equal(await graph.getAttribute('aria-valuetext'), 'After move 1. Proved: A draw with best play.');
  await press(page, 'Show the better move');
  await press(page, 'Try it again from here');
  await sees(page, 'level 2', '.far');
  assert.notEqual(codeOf(page), game.table);
  await showsPosition(page, start);
  await statusIs(page, 'Your turn');
});

test('a review is opened, followed and played on from by keyboard alone', async (t) => {
  const { site, game } = await openGame(t, ['F', 'f', 'c'], { position: LATE });
  await game.south.request('resign', { table: game.table });
  const page = await site.seated(game, 'south', { screen: 'desk', hasTouch: false });
  async function choose(target) {
    await tabTo(page, target);
    await page.keyboard.press('Enter');
  }
  await choose(page.getByRole('link', { name: 'Review the game' }).first());
  await sees(page, 'Every move is proved');
  await choose(page.getByRole('button', { name: 'Move 1: You sowed F That gave up your advantage.' }));
  await sees(page, 'Pit B was better. It captures 7 stones.', '[role="status"]');
  await choose(control(page, 'Try it again from here'));
  await statusIs(page, 'Your turn');
});

test('the analysis board values every pit, tries another line and comes back, and has whole moves', async (t) => {
  const page = await (await openSite(t)).visitor('record');
  async function open(text) {
    await page.getByLabel('Or paste it here').fill(text);
    await press(page, 'Open');
  }
  await open(`[Variant "kalah"]\n[FEN "${LATE}"]\n\nF f`);
  await eventually(() => pitValues(page), ['B+10', 'F0']);
  await pit(page, 'B').tap();
  await captionIs(page, 'What if: 1. South sowed B · captured 7 stones');
  await eventually(() => pitValues(page), ['f−10']);
  await press(page, 'Back to the game');
  await press(page, 'Later move');
  await captionIs(page, '1. South sowed F');
  await eventually(() => pitValues(page), ['a−8', 'c−2', 'f0']);
  const [value, count] = await Promise.all(['.worth', '.count'].map((it) => pit(page, 'c').locator(it).boundingBox()));
  assert.ok(value.y >= count.y + count.height, 'A value on the far side must not cover its count');

  await press(page, 'Open another');
  await open('[Variant "bao-kiswahili"]\n\nA6L a6R');
  await page.locator('.graph .estimated').first().waitFor({ state: 'attached' });
  await pit(page, 'A7').and(page.locator('.to-try')).tap();
  await page.locator('.sheet').waitFor();
  await assertAccessible(page);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^A7 \(clockwise\): About/ })
    .tap();
  await captionIs(page, 'What if: 1. South played A7, clockwise');
});

test('a study is asked for again after a lost connection, stops on leaving, and is never too long to send', async (t) => {
  const { site, game } = await openGame(t, ['F'], { position: LATE });
  await game.south.request('resign', { table: game.table });
  const page = await site.visitor(null, { kept: { values: false } });
  let study;
  let oversized = false;
  const traffic = await interceptSocket(page, (message) => {
    if (message.type === 'study') study = message.study;
    if (message.type === 'record' && oversized) message.history[0].move = 'F'.repeat(4096);
    return message.type === 'review' ? null : message;
  });
  await page.goto(`${site.url}t/${game.table}/review`);
  await eventually(() => Boolean(study), true);
  study = undefined;
  await traffic.cut();
  await eventually(() => Boolean(study), true);
  await page.getByRole('link', { name: 'Pit & Stone' }).tap();
  await eventually(() => traffic.sent.filter(({ type }) => type === 'stop_study').map((stop) => stop.study), [study]);

  await press(page, 'Try another game');
  for (const name of ['Meet the family', 'Open a record']) await page.getByRole('link', { name }).tap();
  await page.getByLabel('Or paste it here').waitFor();
  oversized = true;
  await page.getByLabel('Or paste it here').fill('F');
  await press(page, 'Open');
  await sees(page, 'This game has too many moves to review.');
  assert.deepEqual([traffic.count('review'), traffic.count('analyse')], [2, 0]);
});
