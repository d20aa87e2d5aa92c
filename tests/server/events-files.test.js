// Importing a guest list, and exporting an event's results.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Evening } from '../support/evening.js';
import { startServer } from '../support/server.js';

const flags = ['--rate-limit', '0'];

const marked = (name) => [name, `'${name}`];

// Each name, and the cell that keeps it as text in a spreadsheet.
const cells = new Map([
  ['=1+1', "'=1+1"],
  ['+SUM(A1)', "'+SUM(A1)"],
  ['-2+3', "'-2+3"],
  ['@home', "'@home"],
  ['007', "'007"],
  ...['May 2', '2 März', '3 мая', '5 pm', '€5', '٢٠٢٤', '１２', '½', '五月二日', '三十'].map(marked),
  ...['TRUE', 'false', 'Wahr', 'FAŁSZ', 'YANLIŞ', 'Ложь'].map(marked),
  ['Bo;TRUE;Al', "Bo;'TRUE;Al"],
  ...['May', 'Trueman', '一郎'].map((name) => [name, name]),
  ['Kofi "Stones" Mensah', 'Kofi "Stones" Mensah'],
  ['Mensah, Ama', 'Mensah, Ama'],
  ['Zoë Ñúñez', 'Zoë Ñúñez'],
  ['Esi 👩🏾‍🌾', 'Esi 👩🏾‍🌾'],
  ['back\\slash', 'back\\slash'],
]);

/** The rows of a file as objects. Fails unless it is RFC 4180 to the letter, after a byte order mark. */
function readCsv({ text, media_type, name }) {
  assert.equal(media_type, 'text/csv');
  assert.match(name, /^[\w-]+\.csv$/);
  assert.equal(text[0], '\uFEFF');
  const cell = /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/y;
  const rows = [[]];
  for (cell.lastIndex = 1; cell.lastIndex < text.length;) {
    const rest = text.slice(cell.lastIndex);
    const [, quoted, bare, ending] = cell.exec(text) ?? assert.fail(`This is not CSV: ${JSON.stringify(rest)}`);
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (ending !== ',') rows.push([]);
  }
  assert.deepEqual(rows.pop(), []);
  const [header, ...body] = rows;
  return body.map((row) => {
    assert.equal(row.length, header.length);
    return Object.fromEntries(header.map((column, index) => [column, row[index]]));
  });
}

test('exports', async (t) => {
  const server = await startServer(t, { flags });
  const evening = await Evening.create(server, { format: 'swiss', title: 'Café "Thursday"' }, cells.keys());
  await evening.host('start_round');
  const [played, corrected, ...others] = await evening.openMeetings();
  const { stones } = await evening.playOut(played);
  for (const meeting of [corrected, ...others]) await evening.concede(meeting);
  const { desk } = await evening.host('settle', { meeting: corrected.meeting, result: 'draw' });
  const meetings = desk.meetings.sort((a, b) => a.meeting - b.meeting);
  const exported = (file) => evening.host('export', { file });

  await t.test('the standings are CSV in which every name stays text', async () => {
    const rows = readCsv(await exported('standings_csv'));
    assert.deepEqual(new Set(rows.map(({ Name }) => Name)), new Set(cells.values()));
    assert.deepEqual(
      rows.map((row) => [row.Place, row.Guest, row.Points, row.Draws, row.Buchholz].map(Number)),
      desk.standings.map((row) => [row.place, row.guest, row.points, row.draws, row.buchholz]),
    );
  });

  await t.test('so are the games, with their stones and the corrected result', async () => {
    const rows = readCsv(await exported('games_csv'));
    assert.deepEqual(
      rows.map((row) => [row.South, row.North, row.Result, row.How]),
      meetings.map(({ south, north, result, how }) => [cells.get(south.name), cells.get(north.name), result, how]),
    );
    const rowOf = ({ meeting }) => rows.find((row) => row.Meeting === `${meeting}`);
    assert.deepEqual(
      [rowOf(played)['South stones'], rowOf(played)['North stones']],
      [`${stones.south}`, `${stones.north}`],
    );
    assert.deepEqual([rowOf(corrected).Result, rowOf(corrected).How], ['draw', 'host']);
  });

  await t.test('the JSON has it all, with the names as typed', async () => {
    const record = await evening.record();
    assert.deepEqual(record, {
      event: evening.event,
      settings: desk.settings,
      withdrawals: [],
      standings: desk.standings,
      meetings,
    });
    assert.deepEqual(new Set(record.standings.map(({ name }) => name)), new Set(cells.keys()));
  });
});

test('a guest list can be previewed and sent twice, and its guests are known when they come', async (t) => {
  const evening = await Evening.create(await startServer(t, { flags }), { approve_names: true });
  const names = ['  Zoë Ñúñez ', 'Sam', 'Sam'];
  const kept = (added) => [
    { name: 'Zoë Ñúñez', key: 'zoe nunez', added },
    ...Array(2).fill({ name: 'Sam', key: 'sam', added }),
  ];
  const statuses = async () => (await evening.host('open')).desk.guests.map(({ status }) => status);

  assert.deepEqual((await evening.host('expect', { names, preview: true })).names, kept(true));
  assert.deepEqual(await statuses(), []);
  assert.deepEqual((await evening.host('expect', { names })).names, kept(true));
  assert.deepEqual((await evening.host('expect', { names })).names, kept(false));

  const { you } = await (await evening.admit('zoe nunez')).latest('event');
  assert.deepEqual([you.guest, you.name, you.approved], [1, 'Zoë Ñúñez', true]);
  assert.deepEqual(await statuses(), ['waiting', 'expected', 'expected']);
});
