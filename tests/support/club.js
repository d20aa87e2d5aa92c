// Holds a club's evenings over the protocol, with results that a test can work out by hand.
import { arrive } from './client.js';
import { Evening } from './evening.js';

/** Plays a round robin to its end. Each guest beats those who come later in `order`, a list of names. */
export async function finishInOrder(evening, order) {
  const resultOf = ({ south, north }) => (order.indexOf(south.name) < order.indexOf(north.name) ? 'south' : 'north');
  const meetings = [];
  while ((await evening.host('open')).phase !== 'ended') meetings.push(...(await evening.settleRound(resultOf)));
  return meetings;
}

/** Founds a club from a round robin that `names` finish in that order. `second` is its next evening, not yet begun. */
export async function foundClub(server, names, { settings, again } = {}) {
  const first = await Evening.create(server, { format: 'round_robin', ...settings }, names);
  const meetings = await finishInOrder(first, names);
  const second = await first.runAgain(again);
  return { first, second, club: second.club, meetings };
}

/** The club's page as `reader` gets it, or else a stranger. */
export async function pageOf(club, reader, fields) {
  return (reader ?? (await arrive(club.server))).request('open_club', { club: club.event, ...fields });
}

/** Keeps only these fields of each row. */
export const columns = (rows, ...fields) => rows.map((row) => fields.map((field) => row[field]));
