// The targets that Pit & Stone must meet. `of(section, figure, server)` gives a median, or NaN if that was not
// measured.

/** Each is `[what, measured, the most allowed]`. */
export function targets(of, { tables, crowdedTables, rates, crowds, connections }) {
  const ratio = (section, figure, peer) => of(section, figure, 'pitstone') / of(section, figure, peer);
  const perMove = 'CPU per move, µs';
  const playing = (count, rate) => `${count} tables, ${rate} moves a second`;
  const [idle, perConnection] = [`${connections} idle connections`, 'KB per connection'];
  const ours = (section, figure) => of(section, figure, 'pitstone');
  const crowd = `${crowds.at(-1)} watchers`;
  return [
    ...rates.flatMap((rate) =>
      Object.entries({ boardgame: 0.2, colyseus: 0.5, 'colyseus-default': 0.5, ws: 0.9, bun: 1.3 }).map(
        ([peer, most]) => [
          `CPU per move at ${rate} a second, over ${peer}'s`,
          ratio(playing(tables, rate), perMove, peer),
          most,
        ],
      ),
    ),
    ...rates.map((rate) => [
      `CPU per move at ${rate} a second, ${crowdedTables} tables over ${tables}`,
      ours(playing(crowdedTables, rate), perMove) / ours(playing(tables, rate), perMove),
      1.3,
    ]),
    ...crowds.map((count) => [
      `CPU per delivery to ${count} watchers, over the floor's`,
      ratio(`${count} watchers`, 'CPU per delivery, µs', 'floor'),
      1.3,
    ]),
    [
      `Other tables' p99 beside ${crowd}, ms`,
      ours(crowd, 'other tables beside it, p99 ms'),
      Math.max(20, 5 * ours(crowd, 'other tables alone, p99 ms')),
    ],
    ['An idle connection, KB', ours(idle, perConnection), 3.5],
    ['An empty server, MB', ours('empty', 'memory, MB'), 20],
    ['Ready in, ms', ours('empty', 'ready in, ms'), 100],
    [
      'Memory after churn, last quarter over second',
      ours('churn', 'last quarter, MB') / ours('churn', 'second quarter, MB'),
      1.05,
    ],
  ].filter(([, measured]) => Number.isFinite(measured));
}
