// The record page: opening a record, stepping through it, and playing on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { playOn } from '../support/game.js';
import { saved } from './support/desk.js';
import { assertAccessible, codeOf, eventually, isTold, press, sees } from './support/page.js';
import { openGame, openSite } from './support/shared-browser.js';

const tags = (given) =>
  Object.entries({ Variant: 'Oware Abapa', ...given })
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('');
const RESIGNED = `${tags({ South: 'Zoë', North: '<b>Kofi</b>', Result: '0-1', Termination: 'Resignation' })}
1. C c 2. A e 3. E 0-1
`;

const box = (page) => page.getByLabel('Or paste it here');
const captionIs = (page, text) => eventually(() => page.locator('.record-caption').allTextContents(), [text]);
const counts = async (page) => (await page.locator('.record-board .count').allTextContents()).map(Number);
const choose = (page, buffer) =>
  page.locator('[type="file"]').setInputFiles({ name: 'game.ogn', mimeType: 'text/plain', buffer });

async function paste(page, text) {
  await box(page).fill(text);
  await press(page, 'Open');
}

test('a pasted game is stepped through, outlasts a reload, and is played on from', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor('games', { screen: 'small' });
  await page.getByRole('link', { name: 'Open a record' }).tap();
  await box(page).waitFor();
  await assertAccessible(page);
  await paste(page, `Friday’s final\n${RESIGNED}`);
  await sees(page, 'Zoë and <b>Kofi</b>');
  await sees(page, '<b>Kofi</b> wins');
  await sees(page, 'Zoë resigned.');
  await sees(page, 'Line 1 looked like a title');
  await captionIs(page, 'The start');
  await press(page, 'Later move');
  await captionIs(page, '1. Zoë sowed C');
  await page.keyboard.press('ArrowRight');
  await captionIs(page, '2. <b>Kofi</b> sowed c');
  await page
    .locator('.record-moves')
    .getByRole('button', { name: /sowed e/ })
    .tap();
  await page.keyboard.press('ArrowLeft');
  await captionIs(page, '3. Zoë sowed A');
  const pits = [0, 5, 1, 6, 6, 6, 5, 4, 0, 5, 5, 5];
  assert.deepEqual(await counts(page), [...pits, 0, 0]);
  await assertAccessible(page);

  await page.reload();
  await captionIs(page, '3. Zoë sowed A');
  const watcher = await arrive(site.server);
  for (const [way, opponent, free] of [
    ['On this device', 'local', null],
    ['With a friend, as North', 'friend', 'south'],
  ]) {
    await press(page, 'Play on from here');
    await page.locator('.sheet').waitFor();
    if (!free) await assertAccessible(page);
    await press(page, way);
    await page.waitForURL(/\/t\//);
    const table = await watcher.request('join', { table: codeOf(page) });
    assert.deepEqual(
      [table.game, table.opponent, table.you, table.start.pits, table.start.turn],
      ['oware', opponent, free, pits, 'north'],
    );
    await page.goBack();
    await captionIs(page, '3. Zoë sowed A');
  }
});

test('a file opens in any encoding, chosen or dropped, and one that cannot be a record says why', async (t) => {
  const page = await (await openSite(t)).visitor('record');
  const windows = RESIGNED.replaceAll('\n', '\r\n');
  for (const [buffer, reading] of [
    [Buffer.from(`\ufeff${windows}`)],
    [Buffer.from(`\ufeff${windows}`, 'utf16le'), 'Unicode text (UTF-16)'],
    [Buffer.from(windows, 'latin1'), 'Western European (Windows-1252)'],
  ]) {
    await choose(page, buffer);
    if (reading) await page.getByRole('button', { name: reading }).tap();
    await sees(page, 'Zoë resigned.');
    await press(page, 'Open another');
  }
  await choose(page, Buffer.from('1. C c\n2. A\0 e'.padEnd(15)));
  await sees(page, 'Line 2 holds something that isn’t text.');
  await choose(page, Buffer.from('%PDF-1.7'));
  await sees(page, 'That’s a document, not a record.');
  await choose(page, Buffer.alloc(256 * 1024 + 1, 'C'));
  await sees(page, 'more than 256 KB');
  assert.equal(await box(page).inputValue(), RESIGNED);

  await press(page, 'Open');
  await sees(page, 'Zoë resigned.');
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'bao.txt'));
    return dragged;
  }, '[Variant "Bao la Kiswahili"]\n\n1. A6L a5R');
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await sees(page, 'Bao la Kiswahili', '.record-viewer');
  await sees(page, 'The record stops before the game’s end.');
});

test('a file that is not UTF-8 shows its names in each encoding, and a wrong choice can be changed', async (t) => {
  const page = await (await openSite(t)).visitor('record', { screen: 'small' });
  await choose(page, Buffer.from(RESIGNED.replace('Zoë', 'I\xfe\xfdk O\x92Hara'), 'latin1'));
  await sees(page, 'Line 2 of this file isn’t UTF-8 text');
  await assertAccessible(page);
  await page.getByRole('button', { name: 'Iþýk O’Hara' }).tap();
  await sees(page, 'Iþýk O’Hara resigned.');

  await press(page, 'Open another');
  await sees(page, 'Read as Western European');
  await assertAccessible(page);
  await press(page, 'Change the encoding');
  await page.getByRole('button', { name: 'Işık O’Hara' }).tap();
  await sees(page, 'Işık O’Hara resigned.');
});

test('a bad record keeps its text and points at the line, and a record with no game takes the one chosen', async (t) => {
  const page = await (await openSite(t)).visitor('record', { screen: 'small' });
  await press(page, 'Open');
  await sees(page, 'paste a record first');
  const text = '1. C\n2. D a\n';
  await paste(page, text);
  await sees(page, /line 2/i, '[role="alert"] > :first-child');
  await sees(page, '2. D a', '.record-quote');
  const selected = () => box(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  assert.equal(await selected(), '2. D a');
  await assertAccessible(page);

  await page.reload();
  assert.equal(await box(page).inputValue(), text);
  await page.getByRole('combobox').selectOption('Kalah');
  await press(page, 'Open');
  await sees(page, 'extra turn', '.moves');
});

test('a long file goes in parts, through a rate limit, and its games are a list to choose from', async (t) => {
  const site = await openSite(t);
  const page = await site.visitor(null);
  const sizes = [];
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      const { type, id } = JSON.parse(message);
      const refused = type === 'read_record' && sizes.push(Buffer.byteLength(message)) === 2;
      if (refused) socket.send(JSON.stringify({ type: 'error', re: id, code: 'rate_limited', reason: 'records' }));
      else server.send(message);
    });
  });
  await page.goto(`${site.url}record`);
  const comment = `{ ${'🌰"\\\té'.repeat(900)} }`;
  await paste(page, `${tags({ South: 'Ama', North: 'Esi' })}\n1. C ${comment} c *\n\n${RESIGNED}`);
  await sees(page, '2 games');
  assert.ok(sizes.length > 3 && Math.max(...sizes) <= 4096, `${sizes}`);
  await assertAccessible(page);
  const sent = sizes.length;
  await page.getByRole('button', { name: /^Zoë/ }).tap();
  await sees(page, 'Zoë resigned.');
  assert.equal(sizes.length, sent + 1, 'Only the chosen game is sent again');
  await page.reload();
  await sees(page, 'Zoë resigned.');
  await press(page, 'All 2 games');
  await page.getByRole('button', { name: /^Ama and Esi Unfinished/ }).tap();
  await eventually(() => page.locator('.move').count(), 2);
});

test('a table’s game is downloaded, and opens in its review with its ending', async (t) => {
  const { site, game } = await openGame(t, [], { game: 'tsoro-fuva' });
  await playOn(game);
  const { position, result } = game.state;
  const page = await site.seated(game, 'south');
  await press(page, 'Move History');
  const { name, bytes } = await saved(page, 'Download the game');
  assert.match(name, /\.txt$/);
  assert.match(bytes.toString(), /^\[Variant "Tsoro \(Fuva\)"\]/);

  await press(page, 'Replay it, or play on');
  await sees(page, result === 'south' ? 'You win' : 'Kofi wins', '.record-verdict');
  await press(page, 'To the end');
  await eventually(() => counts(page), [...position.pits, ...position.stores]);
  await page.getByRole('button', { name: 'Play on from here' }).tap({ force: true });
  await isTold(page, 'Step back to play on');
});
