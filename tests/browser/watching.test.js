// Watching an evening, the embeds and the recap: what they show, what they keep back, and where they may be framed.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Evening } from '../support/evening.js';
import { playOn, sow, startGame } from '../support/game.js';
import { until } from '../support/wait.js';
import { serveOtherSite } from './support/other-site.js';
import { assertAccessible, eventually, press, savedOnDevice, sees } from './support/page.js';
import { openSite } from './support/shared-browser.js';

const NAMES = ['Ama', 'Ben', 'Cleo', 'Dede'];
const FLAGS = { flags: ['--rate-limit', '0'] };

const follow = (page, name) => page.getByRole('link', { name }).first().tap();
const watchCodeOf = async (evening) => (await evening.host('open')).watch;
const namesOn = async (page) => (await page.locator('.live-player bdi').allTextContents()).sort();
const scoresOn = async (page) => (await page.locator('.live-score').allTextContents()).map(Number).reverse();

async function startRound(evening, ...pairs) {
  for (const [south, north] of pairs) await evening.host('pair', { south, north });
  await evening.host('start_round');
  const meetings = await evening.openMeetings();
  return Promise.all(meetings.map(async (meeting) => ({ ...(await evening.sitDown(meeting)), meeting })));
}

/** The guest who arrived later resigns. */
async function concede(evening, { south, north, table, meeting }) {
  await (south.number > north.number ? south : north).request('resign', { table });
  await evening.whenOver(meeting);
}

async function assertAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
}

/** Records the messages of a page's sockets from now on. */
function recordMessages(page) {
  const messages = { sent: [], received: [] };
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => messages.sent.push(JSON.parse(payload)));
    socket.on('framereceived', ({ payload }) => messages.received.push(JSON.parse(payload)));
  });
  return messages;
}

/** Serves a green page on another origin, with a frame for the address in its query. Gives a function for its links. */
async function otherSite(t) {
  const port = await serveOtherSite(t, (request, response) => {
    const address = new URL(request.url, 'http://localhost').searchParams.get('frame');
    response.setHeader('Content-Type', 'text/html');
    response.end(`<body style="margin:0;background:#0a0"><iframe src="${address}" width=640 height=400 frameborder=0>`);
  });
  return (address, host = '127.0.0.1') => `http://${host}:${port}/?frame=${encodeURIComponent(address)}`;
}

test('a visitor follows a player through a knockout, and stays for its recap', async (t) => {
  const site = await openSite(t, FLAGS);
  const evening = await Evening.create(site.server, { format: 'knockout', recap_names: true }, NAMES);
  const code = await watchCodeOf(evening);
  const page = await site.visitor(`e/${evening.event}/watch`);
  await sees(page, 'The games haven’t started yet');
  assert.equal(page.url(), `${site.url}e/${code}/watch`);
  await assertAccessible(page);

  const semiFinals = await startRound(evening, [1, 3], [2, 4]);
  const amas = semiFinals.find(({ meeting }) => meeting.south.guest === 1);
  await eventually(() => namesOn(page), NAMES);
  await assertAccessibleInBothThemes(page);
  await follow(page, 'Watch Ama and Cleo');
  await follow(page, 'Follow Ama');
  await sees(page, 'Following Ama');
  await playOn(amas, 6);
  await eventually(() => scoresOn(page), amas.state.position.stores);
  await assertAccessibleInBothThemes(page);

  await page.goBack();
  await sees(page, 'Ama and Cleo', 'h2');
  await page.goForward();
  await page.reload();
  await sees(page, 'Following Ama');
  for (const game of semiFinals) await concede(evening, game);
  await sees(page, 'Ama wins');
  const [final] = await startRound(evening);
  await eventually(() => namesOn(page), ['Ama', 'Ben']);
  await sees(page, /^Final · Table/);
  await page.goto(`${site.url}e/${code}/watch?guest=3`);
  await sees(page, 'Cleo is out', 'h2');

  await follow(page, 'Finished');
  await sees(page, 'Ben won · Dede conceded');
  await assertAccessibleInBothThemes(page);
  await follow(page, 'Bracket');
  await sees(page, 'Semi-final', '.bracket');
  await assertAccessibleInBothThemes(page);
  await page.locator('button.bracket-match').last().tap();
  await sees(page, 'Ama and Ben', 'h2');

  await playOn(final, 2);
  await concede(evening, final);
  assert.equal((await evening.host('open')).phase, 'ended');
  await sees(page, 'The evening has ended', '.watch-head');
  await sees(page, 'Ama wins');
  await follow(page, 'Live');
  await eventually(() => page.locator('.place-1 bdi, .place-2 bdi').allTextContents(), ['Ama', 'Ben']);
  await assertAccessibleInBothThemes(page);
  const [download] = await Promise.all([page.waitForEvent('download'), follow(page, 'Download all games')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /Cleo/);
});

test('a visitor sees each player’s captures beside their name, as the wall does', async (t) => {
  const site = await openSite(t, FLAGS);
  const evening = await Evening.create(site.server, { format: 'swiss', game: 'tsoro-fuva' }, ['Ama', 'Ben']);
  await startRound(evening);
  const wall = await site.visitor(`e/${evening.event}/wall`, { screen: 'desk' });
  await eventually(() => wall.locator('.wall-score').allTextContents(), ['0', '0']);
  const page = await site.visitor(`e/${evening.event}/watch`);
  await eventually(() => page.locator('.live-score').allTextContents(), ['0', '0']);
  await assertAccessible(page);
});

test('a bye in the bracket leads to its player, and a replay says that it is one', async (t) => {
  const site = await openSite(t, FLAGS);
  const evening = await Evening.create(site.server, { format: 'knockout', seeds: [1] }, NAMES.slice(0, 3));
  await evening.settleRound(() => 'draw');
  const page = await site.visitor(`e/${await watchCodeOf(evening)}/watch?show=standings`);
  await page.locator('button.bracket-match[data-status="bye"]').tap();
  await sees(page, 'Ama hasn’t played yet');
  await follow(page, 'Live');
  await sees(page, 'Replay after a draw');
});

test('only the boards on the screen are subscribed to, and they come back after a restart', async (t) => {
  const site = await openSite(t, FLAGS);
  const names = Array.from({ length: 12 }, (_, index) => `Player ${index + 1}`);
  const evening = await Evening.create(site.server, { format: 'swiss' }, names);
  const games = await startRound(evening);
  const [first, last] = [games[0].table, games.at(-1).table];
  const page = await site.visitor(null);
  const { sent } = recordMessages(page);
  const isWatched = (code) => sent.findLast(({ table }) => table === code)?.type === 'watch';
  await page.goto(`${site.url}e/${await watchCodeOf(evening)}`);
  await until(() => isWatched(first), 'the first board');
  assert.ok(!sent.some(({ table }) => table === last));
  await page.locator('.watch-card').last().scrollIntoViewIfNeeded();
  await until(() => isWatched(last) && !isWatched(first), 'the last board instead of the first');

  await site.server.stop();
  await sees(page, 'Reconnecting…');
  await site.server.start();
  await evening.comeBack(site.server);
  const game = await evening.sitDown(games.at(-1).meeting);
  await playOn(game, 6);
  await eventually(() => scoresOn(page.locator('.watch-card').last()), game.state.position.stores);

  await follow(page, 'Standings');
  await follow(page, 'Follow Player 7');
  await sees(page, 'Following Player 7');
});

test('a guest who watches is still called to their own table', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.create(site.server, { format: 'swiss' }, ['Ama', 'Ben']);
  const page = await site.visitor(`e/${evening.event}/watch`, { kept: { token: evening.guests[0].token } });
  await sees(page, 'The games haven’t started yet');
  await evening.host('start_round');
  await sees(page, 'Taking their seats');
  await sees(page, 'You’re called to play', '.top-bar');
});

test('a guest who is reading the recap is called when the host reopens the evening', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.create(site.server, { format: 'swiss', rounds: 2 }, NAMES);
  await evening.concedeRound();
  await evening.host('end');
  const page = await site.visitor(`e/${await watchCodeOf(evening)}`, { kept: { token: evening.guests[0].token } });
  await sees(page, 'Thank you for playing.');
  await evening.host('resume');
  await sees(page, 'Back to your evening');
  await evening.host('start_round');
  await sees(page, 'You’re called to play', '.top-bar');
});

test('only a guest has a way back from watching, and a review keeps the host’s look', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.create(site.server, { format: 'swiss', rounds: 2, theme: 'light' }, ['Ama', 'Ben']);
  const [game] = await startRound(evening);
  await playOn(game, 2);
  await concede(evening, game);
  const page = await site.visitor(`e/${evening.event}`, { kept: { token: evening.guests[0].token } });
  await follow(page, 'Watch the games');
  await evening.host('announce', { text: 'Tea is ready' });
  await sees(page, 'From the host: Tea is ready', '.watch');
  await follow(page, 'Back to your evening');
  await sees(page, 'You’re here as Ama');
  await page.goto(`${site.url}e/${await watchCodeOf(evening)}`);
  await follow(page, 'Back to your evening');
  await sees(page, 'You’re here as Ama');
  await page.goto(`${site.url}t/${game.table}/review`);
  await eventually(() => page.locator('html').getAttribute('data-theme'), 'light');

  const visitor = await site.visitor(`e/${evening.event}`);
  await follow(visitor, 'Just watch');
  await sees(visitor, 'Nobody is playing just now');
  assert.doesNotMatch(await visitor.content(), new RegExp(`${evening.event}|Tea is ready`));
});

test('an embed drops the sponsor of a deleted evening', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.create(site.server, { sponsor: 'Corner Café' });
  const page = await site.visitor(`e/${evening.event}/embed`);
  await sees(page, 'Corner Café');
  await evening.host('end');
  await evening.host('delete');
  await sees(page, 'This evening has been deleted');
  assert.doesNotMatch(await page.locator('main').innerText(), /Corner Café/);
});

test('the page says when watching is off, there is no recap, or the evening is gone', async (t) => {
  const site = await openSite(t);
  const evening = await Evening.create(site.server, { watching: false, recap: false });
  const page = await site.visitor(`e/${await watchCodeOf(evening)}`);
  await sees(page, 'This evening isn’t open for watching');
  await evening.host('configure', { watching: true });
  await sees(page, 'The games haven’t started yet');
  await evening.host('end');
  await sees(page, 'The host hasn’t published a recap.');
  await evening.host('delete');
  await sees(page, 'This evening has been deleted');
  await page.reload();
  await sees(page, 'We can’t find that evening');
});

test('an embed plays inside another origin’s page, transparently, and is nobody', async (t) => {
  const [site, framing] = [await openSite(t), await otherSite(t)];
  const game = await startGame(site.server, { clock: { initial_ms: 600_000, increment_ms: 0 } });
  // This browser has South's token and cookie, and another port of the same host would be sent both.
  const page = await site.visitor('', { screen: 'desk', colorScheme: 'dark', kept: { token: game.south.token } });
  await until(async () => (await page.context().cookies()).length > 0, 'the cookie');
  await page.goto('about:blank');
  const { sent, received } = recordMessages(page);
  const embed = `${site.url}t/${game.table}/embed`;
  await page.goto(framing(`${embed}?transparent`, new URL(site.url).hostname));
  const frame = page.frameLocator('iframe');
  await eventually(() => namesOn(frame), ['Ama', 'Kofi']);
  await sow(game, game.state.legal.at(-1));
  await eventually(() => scoresOn(frame), [1, 0]);
  assert.match(await frame.locator('.south .live-clock').innerText(), /^(10:00|9:\d\d)$/);
  assert.equal(await frame.locator('a, button, input, [tabindex]').count(), 0);
  assert.notEqual(received.find(({ type }) => type === 'welcome').player, game.south.player);
  assert.deepEqual(
    [...new Set(sent.map(({ type }) => type))].filter((type) => type !== 'ping'),
    ['hello', 'watch'],
  );
  assert.equal(await savedOnDevice(page.frames()[1], 'token'), game.south.token);
  const pixelAt = (x, y) => page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  assert.deepEqual(await pixelAt(1, 1), await pixelAt(700, 1));

  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('Storage is blocked') });
  });
  await page.goto(framing(embed));
  await eventually(() => scoresOn(frame), [1, 0]);
  assert.notDeepEqual(await pixelAt(1, 1), await pixelAt(700, 1));

  await game.north.request('resign', { table: game.table });
  await frame.getByText('Ama wins').waitFor();
  await game.north.request('offer', { table: game.table, what: 'rematch' });
  await game.south.request('accept', { table: game.table, what: 'rematch' });
  await eventually(() => scoresOn(frame), [0, 0]);
  await page.goto(embed);
  await eventually(() => scoresOn(page), [0, 0]);
  await assertAccessibleInBothThemes(page);
});

test('no other page may be framed', async (t) => {
  const [site, framing] = [await openSite(t), await otherSite(t)];
  const [{ table }, { event }] = [await startGame(site.server), await Evening.create(site.server)];
  // The site's own pages would count each refusal as a fault.
  const page = await site.browser.newPage();
  t.after(() => page.close());
  const eventPages = ['', '/watch', '/wall', '/host', '/print'].map((part) => `e/${event}${part}`);
  for (const path of ['', 'me', 'host', 'games/embed', `t/${table}`, `t/${table}/watch`, ...eventPages]) {
    await page.goto(framing(site.url + path));
    assert.match(page.frames()[1].url(), /^chrome-error:/, `/${path} was framed`);
  }
  await page.goto(framing(`${site.url}e/${event}/embed`));
  await page.frameLocator('iframe').getByText('The games haven’t started yet').waitFor();
});

test('no view or picture shows hidden points and places, an unapproved name or the door’s code', async (t) => {
  const site = await openSite(t, FLAGS);
  const settings = { format: 'swiss', rounds: 3, hide_scores: true, approve_names: true, recap_names: true };
  const look = { accent: '#1060c0', theme: 'dark', sponsor: 'With thanks to the Corner Café' };
  const evening = await Evening.create(site.server, { ...settings, ...look }, ['Rudeword', 'Ben', 'Cleo', 'Dede']);
  await evening.host('approve', { guests: [2, 3, 4] });
  const code = await watchCodeOf(evening);
  await Promise.all((await startRound(evening)).map((game) => concede(evening, game)));
  const games = await startRound(evening);
  const game = games.find(({ south, north }) => south.number === 1 || north.number === 1);
  await playOn(game, 8);

  const page = await site.visitor(null, { colorScheme: 'light' });
  const { received } = recordMessages(page);
  const seen = [];
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  });
  /** Opens a view, and keeps its page as served, with its link's preview, and what it shows once `text` is there. */
  async function visit(path, text) {
    const html = await (await fetch(`http://127.0.0.1:${site.server.port}/${path}`)).text();
    await page.goto(site.url + path);
    await sees(page, text);
    await sees(page, look.sponsor);
    assert.equal(await page.locator('html').getAttribute('data-theme'), 'dark');
    const shown = await page.locator('main').innerText();
    assert.doesNotMatch(shown, /\b(points?|place|won|wins|standings|champion)\b/i, path);
    seen.push(html, await page.content());
  }

  await visit(`e/${code}`, 'Guest 1');
  await visit(`e/${code}/watch?show=best`, 'The best game now');
  await visit(`e/${code}/watch?show=finished`, 'Good game');
  await visit(`e/${code}/watch?meeting=1`, 'Good game');
  for (const path of [`e/${code}/watch?guest=1`, `e/${code}/embed?guest=1`, `t/${game.table}/embed`]) {
    await visit(path, 'Guest 1');
    await eventually(() => scoresOn(page), game.state.position.stores);
  }
  await page.goto(`${site.url}e/${code}/watch?show=standings`);
  await sees(page, 'There are no standings to show');
  await press(page, 'Share');
  await assertAccessible(page);
  seen.push(await page.content());

  for (const each of games) await concede(evening, each);
  await evening.host('end');
  await visit(`e/${code}`, 'Who came');
  assert.equal(await page.locator('.recap-podium').count(), 0);
  const [picture] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the picture')]);
  assert.equal(readFileSync(await picture.path()).toString('latin1', 1, 4), 'PNG');
  const drawn = (await page.evaluate(() => window.drawn)).map((text) => text.replace(/[\u2068\u2069]/g, ''));
  const figures = ['4', 'guests', '4', 'games', '2', 'rounds'];
  assert.deepEqual(drawn, ['Kalah · Swiss', 'Thursday', 'Ben · Cleo · Dede', ...figures, look.sponsor]);
  const [record] = await Promise.all([page.waitForEvent('download'), follow(page, 'Download all games')]);
  seen.push(readFileSync(await record.path(), 'utf8'), record.suggestedFilename());

  assert.doesNotMatch(JSON.stringify(received), /"(points|place|buchholz)"/);
  for (const text of [...seen, JSON.stringify(received)])
    assert.doesNotMatch(text, new RegExp(`Rudeword|${evening.event}`));

  await evening.host('configure', { recap_names: false });
  await eventually(() => page.getByText(/Ben|Cleo|Dede/).count(), 0);
});
