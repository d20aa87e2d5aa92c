// The host's look: setting it at the desk, and finding it on every screen of the evening.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readableAccent } from '../../web-client/event/colours.js';
import { deskOf, openTab, printed } from './support/desk.js';
import { Evening } from './support/evening.js';
import { assertAccessible, eventually, sees } from './support/page.js';
import { drawPicture, gif, sizeOfPng, turnedByExif } from './support/pictures.js';
import { openSite } from './support/shared-browser.js';

const SPONSOR = 'With thanks to <b>Corner Café</b>';
const YELLOW = '#ffee00';
const NAVY = '#000033';

async function openSettings(t) {
  const site = await openSite(t);
  const evening = await Evening.open(site, { format: 'swiss' });
  const desk = await deskOf(evening, { screen: 'desk' });
  await openTab(desk, 'Settings');
  return { site, evening, desk };
}

const pictureField = (desk, name = 'Your logo') => desk.getByRole('group', { name });

async function choose(field, buffer, { name = 'logo.png', mimeType = 'image/png' } = {}) {
  await field.locator('[type=file]').setInputFiles({ name, mimeType, buffer });
}

async function type(desk, label, text) {
  await desk.getByLabel(label).fill(text);
  await desk.getByLabel(label).press('Enter');
}

/** The theme that a page is drawn in, and its accent. */
const coloursOf = (page) =>
  page.evaluate(() => {
    const style = getComputedStyle(document.documentElement);
    return [style.colorScheme, style.getPropertyValue('--gold')];
  });

/** Waits for the black logo, the white sponsor's logo and the sponsor's line. */
async function showsBrand(page) {
  await page.locator('.look-logo[data-backing=light]').filter({ visible: true }).first().waitFor();
  await page.locator('.look-sponsor [data-backing=dark]').filter({ visible: true }).first().waitFor();
  await sees(page, SPONSOR);
}

test('a branded evening looks like the host’s own, from the door to the recap', async (t) => {
  const { site, evening, desk } = await openSettings(t);
  const wall = await evening.wall({ colorScheme: 'light' });
  await eventually(() => coloursOf(wall), ['dark', '#f3b84f']);

  await desk.getByLabel('Theme').selectOption('Light');
  await type(desk, 'Accent colour', 'FE0');
  await type(desk, 'Sponsor’s line', SPONSOR);
  await choose(pictureField(desk), await drawPicture(desk, 'logo'));
  await choose(pictureField(desk, 'Sponsor’s logo'), await drawPicture(desk, 'logo', { colour: '#fff' }));

  async function isBranded(page) {
    await showsBrand(page);
    await eventually(() => coloursOf(page), ['light', readableAccent(YELLOW, 'light')]);
    await assertAccessible(page);
  }
  await isBranded(wall);
  await assertAccessible(desk);
  await isBranded(await site.visitor(evening.path));
  await isBranded(await evening.phone('Ama'));

  await desk.goto(new URL(`${evening.path}/print`, site.url).href);
  await showsBrand(desk);
  const sheets = await printed(desk, 'A4');
  assert.equal(sheets.length, await desk.locator('.paper').count(), 'no page runs over');
  assert.ok(sheets[0].text.includes(SPONSOR), sheets[0].text);
  assert.equal(sheets[0].codes.length, 1);

  await evening.guest('Kofi');
  await evening.host('start_round');
  const { watch } = await evening.host('settle', { meeting: 1, result: 'south' });
  await evening.host('end');
  const recap = await site.visitor(`e/${watch}/watch`);
  await recap.locator('.recap').waitFor();
  await isBranded(recap);
});

test('an accent stays readable as the device’s setting changes, and is left behind with the evening', async (t) => {
  const { site, evening, desk } = await openSettings(t);
  const phone = await site.visitor(evening.path);
  await type(desk, 'Accent colour', 'navy blue');
  await sees(desk, 'Type a colour’s code');
  await desk.getByLabel('Pick a colour').fill(NAVY);
  await eventually(() => coloursOf(phone), ['dark', readableAccent(NAVY, 'dark')]);
  await phone.emulateMedia({ colorScheme: 'light' });
  assert.deepEqual(await coloursOf(phone), ['light', NAVY]);

  await desk.getByLabel('Theme').selectOption('Dark');
  await type(desk, 'Accent colour', '');
  await eventually(() => coloursOf(phone), ['dark', '#f3b84f']);
  await type(desk, 'Accent colour', YELLOW);
  await eventually(() => coloursOf(phone), ['dark', YELLOW]);

  await phone.getByRole('link', { name: 'Pit & Stone' }).first().tap();
  await phone.locator('.home').waitFor();
  assert.deepEqual(await coloursOf(phone), ['light', '#8f4a06']);
});

test('any kind of picture becomes a PNG within the server’s limits, and can be removed', async (t) => {
  const { site, desk } = await openSettings(t);
  const field = pictureField(desk);
  async function stored(file) {
    await choose(field, file);
    const path = await field.locator('img[src]').getAttribute('src');
    const png = await (await fetch(new URL(path, `http://127.0.0.1:${site.server.port}/`))).arrayBuffer();
    await field.getByRole('button', { name: 'Remove' }).tap();
    await field.locator('img').waitFor({ state: 'hidden' });
    return Buffer.from(png);
  }

  // Every file is named logo.png, since names can be wrong.
  const wide = await drawPicture(desk, 'logo', { type: 'image/webp', width: 1600, height: 400 });
  assert.deepEqual(sizeOfPng(await stored(wide)), [640, 160]);
  assert.deepEqual(sizeOfPng(await stored(gif(1, 1))), [1, 1]);
  const photo = await stored(turnedByExif(await drawPicture(desk, 'noise', { type: 'image/jpeg' })));
  const [width, height] = sizeOfPng(photo);
  assert.ok(height > width, 'the photo is upright');

  const noise = await stored(await drawPicture(desk, 'noise', { width: 700, height: 700 }));
  assert.ok(noise.length <= 96 * 1024 && sizeOfPng(noise)[0] > 120, `${noise.length} bytes, ${sizeOfPng(noise)}`);
});

test('a bad or oversized picture is refused with its cause, and the logo stays', async (t) => {
  const { desk } = await openSettings(t);
  const field = pictureField(desk);
  const logo = await drawPicture(desk, 'logo');
  await choose(field, logo);
  const path = await field.locator('img[src]').getAttribute('src');

  const refusals = [
    [Buffer.alloc(0), 'That file is empty.'],
    [Buffer.from('<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>'), 'An SVG drawing can’t be used.'],
    [Buffer.from('%PDF-1.7'), 'That file isn’t a PNG, JPEG, WebP or GIF picture.'],
    [logo.subarray(0, 20), 'That picture is damaged'],
    [await drawPicture(desk, 'blank'), 'That picture has nothing in it to see.'],
    [gif(8000, 8000), 'That picture is 8000 × 8000 pixels, which is over 52 megapixels.'],
    [Buffer.concat([logo], 20_000_001), 'That file is over 20 MB.'],
  ];
  for (const [file, message] of refusals) {
    await choose(field, file);
    await field.getByRole('alert').getByText(message).waitFor();
  }
  assert.equal(await field.locator('img').getAttribute('src'), path);
});
