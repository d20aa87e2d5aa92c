// Actions and checks on the host's desk and the pages that it prints.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../support/server.js';
import { codesIn, eventually, press } from './page.js';

/** Opens an `Evening`'s desk by the host's link. */
export async function deskOf(evening, options) {
  const page = await evening.site.visitor(`${evening.path}/host#secret=${evening.secret}`, options);
  await page.locator('.desk').waitFor();
  return page;
}

export const openTab = (page, name) => page.locator('.desk-tabs').getByRole('button', { name }).tap();

const rowsIn = (page, where) => page.locator(`${where} .host-row`).filter({ visible: true });

/** The row of a guest, a table or something that needs the host. */
export const row = (page, text, where = '.desk-panel') => rowsIn(page, where).filter({ hasText: text }).first();

/** Waits until the rows on show read as `expected`, each as "title: detail". */
export const rowsAre = (page, expected, where = '.desk-panel') =>
  eventually(
    () =>
      rowsIn(page, where).evaluateAll((rows) =>
        rows.map((each) => [...each.querySelector('.who').children].map((part) => part.textContent).join(': ')),
      ),
    expected,
  );

/** Presses a button, then the one of the same name that asks whether to go ahead. */
export async function pressAndConfirm(page, name, confirmation = name) {
  await press(page, name);
  await page.locator('.sheet .grave').getByText(confirmation).tap();
}

/** Each guest's points, as the Scores tab shows them. */
export const pointsShown = (page) =>
  page
    .locator('.desk-standings tbody tr')
    .evaluateAll((rows) => Object.fromEntries(rows.map(({ cells }) => [cells[1].textContent, cells[2].textContent])));

/** Presses a button that saves a file, and gives the file's name and bytes. */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

/** Prints the page, and gives each sheet's text and what its QR codes say. */
export async function printed(page, format) {
  const folder = temporaryFolder();
  const path = join(folder, 'print.pdf');
  await page.locator('.qr:not(.drawn)').first().waitFor({ state: 'detached' });
  await page.pdf({ path, format });
  run('pdftoppm', '-r', '130', '-gray', path, join(folder, 'sheet'));
  const texts = run('pdftotext', path, '-').split('\f');
  return readdirSync(folder)
    .filter((name) => name.startsWith('sheet'))
    .sort()
    .map((name, index) => ({ text: texts[index].replace(/\s+/g, ' '), codes: codesIn(join(folder, name)).sort() }));
}
