// Opens a shared tablet at one of an `Evening`'s tables.

export const TABLET = { screen: 'desk', viewport: { width: 1024, height: 768 } };

/** Assigns a tablet to the table, and gives the path and key that it is to open. */
export async function tabletLink(evening, number) {
  const { key } = await evening.host('assign_tablet', { number });
  return `e/${(await evening.host('open')).watch}/tablet#${key}`;
}

export async function tabletAt(evening, number, options) {
  const page = await evening.site.visitor(await tabletLink(evening, number), { ...TABLET, ...options });
  await page.locator('.tablet-number').waitFor();
  return page;
}
