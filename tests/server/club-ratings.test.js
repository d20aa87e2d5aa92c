// A club's ratings against those of an independent Glicko-2 library.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import glicko2 from 'glicko2';
import { LargeClub } from '../bench/large-club.js';
import { optimisedBinary, startServer } from '../support/server.js';
import { within } from '../support/wait.js';

const southScores = { south: 1, draw: 0.5, north: 0 };

/** Rates each evening as one period. Gives the library's player for each name. */
function rateWithLibrary(evenings) {
  const ranking = new glicko2.Glicko2({ tau: 0.5, rating: 1500, rd: 350, vol: 0.06 });
  const players = new Map();
  const playerOf = (name) => players.get(name) ?? players.set(name, ranking.makePlayer()).get(name);
  for (const { meetings } of evenings) {
    ranking.updateRatings(
      meetings.map(({ south, north, result }) => [playerOf(south), playerOf(north), southScores[result]]),
    );
    // Unlike the library, the server never knows less of an idle member than of a new one.
    for (const player of players.values()) player.setRd(Math.min(player.getRd(), 350));
  }
  return players;
}

test('the ratings after 10,000 games agree with the library', async (t) => {
  const server = await startServer(t, { program: optimisedBinary, flags: ['--rate-limit', '0'] });
  const club = await LargeClub.open(server, 120);
  server.onDispose(() => club.desk.leave());
  // Most evenings are round robins of 16. Every fourth is a short Swiss at another game, which keeps deviations high.
  const gamesSoFar = () => club.evenings.flatMap(({ meetings }) => meetings).length;
  while (gamesSoFar() < 10_000) {
    const isShort = club.evenings.length % 4 === 3;
    const settings = isShort ? { format: 'swiss', rounds: 2, game: 'oware' } : { format: 'round_robin', game: 'kalah' };
    await within(club.hold(settings, club.invite(16)), 'an evening');
  }

  const { ratings } = await club.host(club.code, 'report_club');
  assert.deepEqual(
    ratings.map(({ game }) => game),
    ['kalah', 'oware'],
  );
  for (const { game, rows } of ratings) {
    const expected = rateWithLibrary(club.evenings.filter((evening) => evening.game === game));
    assert.deepEqual(new Set(rows.map(({ name }) => name)), new Set(expected.keys()));
    for (const { name, rating, deviation } of rows) {
      const [wantedRating, wantedDeviation] = [expected.get(name).getRating(), expected.get(name).getRd()];
      assert.ok(
        Math.abs(rating - wantedRating) < 1 && Math.abs(deviation - wantedDeviation) < 1,
        `${name} has ${rating} ± ${deviation} at ${game}, and not ${wantedRating} ± ${wantedDeviation}`,
      );
    }
  }
  const played = ratings.flatMap(({ rows }) => rows).reduce((sum, row) => sum + row.played, 0);
  assert.equal(played, 2 * gamesSoFar());
});
