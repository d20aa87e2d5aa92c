// Opens a table of any game, and makes its moves by tapping pits.
import { arrive } from '../../support/client.js';
import { pit } from './page.js';

/** A page with both seats of a new table, and a client that can ask about it. */
export async function soloTable(site, settings, options) {
  const client = await arrive(site.server);
  const state = await client.request('create', { opponent: 'local', ...settings });
  const { table } = state;
  const page = await site.visitor(`t/${table}`, { ...options, kept: { token: client.token, ...options?.kept } });
  await page.locator('.stone').first().waitFor();
  return { page, client, table, state };
}

/** The names of the pits to tap for a move, from the server's previews. */
async function tapsFor({ client, table, state }, move) {
  const [start, ...takes] = move.match(/[A-Fa-f]\d*/g);
  const taps = [start];
  const nameOf = ({ pit }) => state.board.pits[pit].name;
  const leadsThere = (choice) =>
    takes.length ? takes.includes(nameOf(choice)) : choice.done ? move === choice.move : move.startsWith(choice.move);
  for (let sofar = start; ;) {
    const { choices } = await client.request('preview', { table, move: sofar });
    const choice = choices.find(leadsThere);
    if (!choice) return taps;
    taps.push(nameOf(choice));
    if (choice.done) return taps;
    sofar = choice.move;
  }
}

/** Makes a move by tapping, and gives its `sown`. Where the pits are small, `confirm` presses the button that plays it. */
export async function tapMove(solo, move, { confirm = false } = {}) {
  const { page, client } = solo;
  const [start, ...choices] = await tapsFor(solo, move);
  await pit(page, start).and(page.locator('.playable')).tap();
  for (const name of choices) await pit(page, name).and(page.locator('.offered')).tap();
  if (confirm) await page.locator('.line .main').tap();
  return client.next('sown');
}

/** The names of the pits that a choice offers. */
export const offered = (page) => page.locator('.offered').evaluateAll((pits) => pits.map(({ dataset }) => dataset.pit));

/** A position in text, from its rows as South sees them, far to near. */
export function fourRows(drawing, rest) {
  const [b, a, A, B] = drawing.split('|').map((row) => row.trim().split(/\s+/));
  return [...A, ...B.reverse(), ...a.reverse(), ...b, rest].join('-');
}
