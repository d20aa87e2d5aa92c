// A guest's page, from joining an evening to their results after it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/wait.js';
import { LINES } from './support/sample-games.js';
import { assertAccessible, codeOf, control, eventually, isTold, menu, pit, press, sees } from './support/page.js';
import { Evening } from './support/evening.js';
import { openSite } from './support/shared-browser.js';

const says = (page, heading) => eventually(() => page.locator('.guest-step h2').allTextContents(), [heading]);

/** Runs in the page. */
function recordBuzzes() {
  window.buzzes = [];
  navigator.vibrate = (pattern) => window.buzzes.push(pattern);
}

/** Plays a short game to its end, between a page and a guest without one. South wins. */
async function playOut(page, guest) {
  const table = codeOf(page);
  const { you } = await guest.client.request('watch', { table });
  for (const [ply, move] of LINES.whole.entries()) {
    if (move < 'a' === (you === 'south')) await guest.client.request('sow', { table, ply, move });
    else {
      await pit(page, move).tap();
      await guest.client.next((message) => message.type === 'sown' && message.table === table && message.ply === ply);
    }
  }
}

test('a guest in a mixer is led from the code on the wall to the page that they keep', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.open(site, { welcome: 'Tea is <i>free</i>', prompts: ['Tea or <u>coffee</u>?'] });
  const sam = await evening.guest('<b>Sam</b>');
  const page = await site.visitor('', { screen: 'small' });
  await page.evaluate(recordBuzzes);
  await page.getByLabel('Table or evening code').fill(evening.event.toLowerCase());
  await press(page, 'Go');
  await sees(page, 'Tea is <i>free</i>');
  await assertAccessible(page);
  await page.getByLabel('Your name').fill('Ama');
  await press(page, 'Join');
  await says(page, 'You’re in');
  await assertAccessible(page);
  await press(page, 'Show me in pictures');
  await sees(page, 'Our house rule');
  await assertAccessible(page);

  await evening.host('start_round');
  await says(page, 'Table 1');
  assert.equal(await page.locator('.sheet').count(), 0, 'The call is not hidden behind the rules');
  assert.equal(await page.title(), 'Table 1, across from <b>Sam</b> · Pit & Stone');
  assert.equal(await page.evaluate(() => window.buzzes.length), 1);
  await sees(page, 'Tea or <u>coffee</u>?');
  await assertAccessible(page);
  await press(page, 'I’m seated');
  await sees(page, 'Waiting for <b>Sam</b>');
  await assertAccessible(page);
  await sam.sit();

  await evening.host('announce', { text: 'Cake is <s>served</s>' });
  await sees(page, 'From the host: Cake is <s>served</s>');
  await assertAccessible(page);
  await press(page, 'Dismiss');
  await press(page, 'Menu');
  await eventually(
    () => page.locator('.choices .button').allTextContents(),
    ['Resign', 'Settings', 'Back to the evening'],
  );
  await press(page, 'Close');
  await evening.host('configure', { talk: false });
  await control(page, 'Talk').waitFor({ state: 'hidden' });
  await playOut(page, sam);
  await control(page, 'Ready for another').waitFor();
  await assertAccessible(page);
  await sam.act('ready', { again: true });
  await press(page, 'Ready for another');
  await says(page, 'You’ve met everyone who’s free');
  await press(page, 'Play someone again');
  await says(page, 'Table 1');
  await press(page, 'Find me someone else');
  await isTold(page, 'That game is off.');

  await press(page, 'Take a break');
  await says(page, 'You’re on a break');
  await assertAccessible(page);
  await press(page, 'Leave');
  await press(page, 'Leave');
  await says(page, 'You’ve left the evening');
  await evening.host('end');
  await page.goto(site.url);
  await page.getByRole('link', { name: 'Thursday' }).tap();
  await says(page, 'Thank you for coming');
  await sees(page, '1 person met');
  assert.equal(await page.locator('main :is(b, i, u, s)').count(), 0);
  await assertAccessible(page);
  await page.getByRole('link', { name: 'Replay, with <b>Sam</b>' }).tap();
  await sees(page, 'One side ran out of stones.');
});

test('a pair of games warns of resigning, leads on to the second, and can be settled by the host', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.open(site, {
    format: 'swiss',
    games: 2,
    approve_names: true,
    prompts: ['Tea or coffee?'],
    time_limit_ms: 1_200_000,
  });
  const sam = await evening.guest('Sam');
  const page = await evening.phone('Ama');
  await sees(page, 'Others see you as Guest 2 until the host approves “Ama”.');
  await evening.host('start_round');
  await sees(page, 'across from Guest 1');
  await sees(page, 'Resigning loses both.');

  const { table, meeting } = await sam.sit();
  const stranger = await site.visitor(`t/${table}`);
  await sees(stranger, 'They’re finding their seats.');
  assert.equal(await stranger.locator('.card button').count(), 0);

  await press(page, 'I’m seated');
  await sees(page, /\d+ minutes left/, '.table-head');
  await sees(page, 'Guest 1', '.player');
  await page.locator('.event-topic').tap();
  await page.locator('.sheet').waitFor();
  await assertAccessible(page);
  await press(page, 'Close');
  await menu(page, 'Resign');
  await sees(page, 'Resigning loses the whole meeting');
  await press(page, 'Cancel');
  await playOut(page, sam);
  await press(page, 'Start game 2');
  await sees(page, 'Game 2 of 2');
  const { south } = await sam.sit();
  await evening.host('settle', { meeting, result: south.guest === 2 ? 'south' : 'north' });
  await sees(page, 'The meeting: You won · decided by the host');

  await evening.guests(['Kofi', 'Lena']);
  await evening.host('start_round');
  await control(page, 'I’m seated').waitFor();
  await sees(page, 'Round 2 of 5');
  await sees(page, '1 point');
  await assertAccessible(page);
});

test('at a wooden board a result is reported, disputed and agreed', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.open(site, { boards: [1], hide_scores: true });
  const sam = await evening.guest('Sam');
  const page = await evening.phone('Ama', { screen: 'small' });
  await evening.host('start_round');
  await press(page, 'I’m seated');
  await sees(page, 'You’re seated. Waiting for Sam.');
  const { meeting, south } = await sam.sit();
  const samWon = south.name === 'Sam' ? 'south' : 'north';
  await sam.act('report', { meeting, result: samWon });
  await sees(page, 'Sam says they won. Is that right?');
  await press(page, 'I won');
  await sees(page, 'You said you won, but Sam says they won.');
  await assertAccessible(page);
  await press(page, 'Sam won');
  await says(page, 'Stay and talk');
  assert.deepEqual(await page.locator('.guest-totals p').allTextContents(), ['1 person met']);
});

test('the page says so when the door is closed, the server is away, or the evening is gone', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.open(site);
  await evening.guest('Ama');
  const page = await site.visitor('e/BCDFGHJK');
  await sees(page, 'We can’t find that evening');

  await page.goto(`${site.url}${evening.path}#test`);
  await sees(page, 'It works');
  assert.equal((await evening.host('open')).desk.tests, 1);
  await control(page, 'Join').waitFor();
  await evening.host('configure', { locked: true });
  await says(page, 'The door is closed');
  await assertAccessible(page);
  assert.ok(await control(page, 'Join').isHidden());

  await page.goto(`${site.url}${evening.path}#pass=wrong`);
  await sees(page, 'That link has been used or has expired.');
  const { pass } = await evening.host('let_back_in', { guest: 1 });
  await page.goto(`${site.url}${evening.path}#pass=${encodeURIComponent(pass)}`);
  await sees(page, 'You’re here as Ama');
  assert.equal(page.url(), site.url + evening.path);

  await site.server.stop();
  await sees(page, 'Your place is kept.');
  await assertAccessible(page);
  await site.server.start();
  await until(async () => (await evening.host('open')).desk.guests[0].here, 'the guest to be back');
  await evening.host('remove', { guest: 1 });
  await says(page, 'You’re off the guest list');
  await evening.host('delete');
  await sees(page, 'This evening has been deleted');
});
