// Sets up a club over the protocol, and reads the tables on its pages.
import { Evening } from './evening.js';

/** The same host's evening, or their club, under another code. */
export const withCode = (evening, event) => Object.assign(new Evening(), evening, { event, path: `e/${event}` });

/**
 * A club with one ended evening, at which Ama beat Kofi, and a second that has `next` as its settings. `club` takes the
 * host's actions as an `Evening` does.
 */
export async function openClub(site, next = {}) {
  const first = await Evening.open(site, { format: 'swiss', rounds: 1 });
  const [ama, kofi] = await first.guests(['Ama', 'Kofi']);
  await first.host('pair', { south: 1, north: 2 });
  await first.host('start_round');
  await first.host('settle', { meeting: 1, result: 'south' });
  if ((await first.host('open')).phase !== 'ended') await first.host('end');
  const { event, club: code } = await first.host('run_again', { club_name: 'Oware Society', ...next });
  const club = Object.assign(withCode(first, code), { path: `c/${code}` });
  return { club, first, second: withCode(first, event), ama, kofi };
}

/** The rows of the season table or the ratings, each as its cells' text. */
export const rowsOf = (page, section) =>
  page
    .locator(`.club-${section} tbody tr`)
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent).join(' | ')));
