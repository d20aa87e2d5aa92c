// The questions that the import sheet asks about a guest list.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deskOf, openTab } from './support/desk.js';
import { assertAccessible, eventually, press, sees } from './support/page.js';
import { Evening } from './support/evening.js';
import { openSite } from './support/shared-browser.js';

async function openImport(t) {
  const evening = await Evening.open(await openSite(t));
  const host = await deskOf(evening, { screen: 'small' });
  await openTab(host, 'Guests');
  await press(host, 'Import a list');
  const choose = (name) => {
    const buffer = readFileSync(new URL(`../web-client/guest-lists/${name}.csv`, import.meta.url));
    return host.getByLabel('Choose a CSV file').setInputFiles({ name, mimeType: 'text/csv', buffer });
  };
  const listed = async () => (await evening.host('open')).desk.guests.map(({ name }) => name);
  return { host, choose, listed };
}

const decider = (host) => host.getByRole('combobox', { name: 'Who is coming' });
const shows = (host, selector, texts) => eventually(() => host.locator(selector).allTextContents(), texts);

test('a Turkish list is read in the encoding that the host taps', async (t) => {
  const { host, choose, listed } = await openImport(t);
  await choose('turkish-windows-1254');
  await sees(host, 'Line 2 of this file isn’t UTF-8 text');
  assert.ok(!(await host.locator('.sheet .main').isVisible()));
  await assertAccessible(host);

  await host.getByRole('button', { name: 'Işık Örnek Doğan' }).tap();
  await sees(host, '2 new names');
  await assertAccessible(host);
  await press(host, 'Add 2 guests');
  await sees(host, 'Expected 2');
  assert.deepEqual(await listed(), ['Işık Örnek', 'Doğan Deneme']);
});

test('the host says which column decides, and what its answers mean', async (t) => {
  const { host, choose, listed } = await openImport(t);
  await choose('waitlist-column');
  await sees(host, 'Does a column say who is coming?');
  assert.ok(!(await host.locator('.sheet .main').isVisible()));
  await assertAccessible(host);

  await decider(host).selectOption('Everyone on the list');
  await sees(host, '2 new names');
  await decider(host).selectOption('Waitlisted');
  await sees(host, 'Nobody new · 2 left out');
  const isOnScreen = (tick) => {
    const { x, y } = tick.getBoundingClientRect();
    return document.elementFromPoint(x + 12, y + 12) === tick;
  };
  const tick = host.getByRole('checkbox', { name: 'no 1 row' });
  await eventually(() => tick.evaluate(isOnScreen), true);
  await tick.focus();
  await host.keyboard.press('Space');
  await sees(host, '1 new name · 1 left out');
  assert.equal(await host.evaluate(() => document.activeElement.closest('label').textContent), 'no1 row');
  await assertAccessible(host);
  await press(host, 'Add 1 guest');
  await sees(host, 'Expected 1');
  assert.deepEqual(await listed(), ['Ama Example']);
});

test('a service’s status needs no question, and a changed answer is explained', async (t) => {
  const { host, choose } = await openImport(t);
  await choose('side-question');
  await sees(host, '3 new names');
  await shows(host, '.answers .who > *', ['Attending', '3 rows']);

  await choose('changed-answer');
  await decider(host).selectOption('Will you attend?');
  await sees(host, '1 new name · 2 left out');
  await shows(host, '.skipped .host-hint', ['Line 3: their later answer on line 4 counts', 'Line 4: not coming, “No”']);
});

test('the preview and the desk find the same names as the door does', async (t) => {
  const { host } = await openImport(t);
  const rows = ['Name,Email', 'Ɔsɛe,o@example.org', 'OSEE,o@example.org', 'Айда,a@example.org', 'Аида,a@example.org'];
  await host.getByLabel('Or paste it here').fill([...rows, 'Sam,s@example.org', 'S\u0430m,t@example.org'].join('\n'));
  await sees(host, '5 new names · 1 left out');
  await shows(host, '.skipped .host-hint', ['Line 3: the same guest as line 2']);
  await press(host, 'Add 5 guests');
  await sees(host, 'Expected 5');
  const search = host.locator('[type=search]');
  await host.getByText('Sam #4').waitFor();
  await host.getByText('S\u0430m #5').waitFor();

  for (const sought of ['osee', 'Ɔsɛ']) {
    await search.fill(sought);
    await eventually(
      async () => (await host.getByText('Ɔsɛe').count()) === 1 && !(await host.getByText('Айда').count()),
      true,
    );
  }
});
