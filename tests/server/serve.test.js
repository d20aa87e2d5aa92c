// Starting and stopping the server, and what it says when it cannot start.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { arrive } from '../support/client.js';
import { sql, storeIn } from '../support/data-folder.js';
import { comeBack, historyOf, playOn, startGame } from '../support/game.js';
import { get, openTcp } from '../support/http.js';
import { pitstone, startServer, temporaryFolder } from '../support/server.js';
import { until } from '../support/wait.js';

async function refusalToServe(data, port = 0) {
  const { status, stdout, stderr } = await pitstone('serve', '--listen', `127.0.0.1:${port}`, '--data', data);
  assert.deepEqual([status, stdout], [1, '']);
  return stderr;
}

test('it makes its data folder, and says where it listens', async (t) => {
  const server = await startServer(t, { data: join(temporaryFolder(), 'not yet', 'there') });
  assert.equal(server.stdout.split('\n')[0], `listening on ${server.url}`);
  assert.equal((await (await arrive(server)).request('create', { game: 'kalah' })).status, 'waiting');
  assert.equal((await arrive(server)).received[0].share_url, null);
});

test('it logs the absolute path of its data, and whether the store is new', async (t) => {
  const parent = realpathSync(temporaryFolder());
  const server = await startServer(t, { data: './games', wrapper: ['env', `--chdir=${parent}`] });
  await server.restart();
  await server.stop();
  const [first, second] = server.stderr.split('\n').filter((line) => line.includes(join(parent, 'games')));
  assert.match(first, /Made a new, empty store/);
  assert.match(second, /Using the store/);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  test(`${signal} stops it cleanly, and the game goes on after a restart`, async (t) => {
    const server = await startServer(t);
    const game = await startGame(server);
    const moves = await playOn(game, 5);
    // Neither may hold the stop up.
    await openTcp(server);
    (await arrive(server)).socket.pause();

    await server.stop(signal);
    assert.deepEqual([await game.south.closed(), await game.north.closed()], [1001, 1001]);

    await server.start();
    assert.deepEqual((await comeBack(server, game)).history, historyOf(moves));
    assert.equal((await playOn(game, 1))[0].ply, 5);
  });
}

test('a busy port gets a sentence that says what to do', async (t) => {
  const { port } = await startServer(t);
  const said = await refusalToServe(temporaryFolder(), port);
  assert.match(said, new RegExp(`${port}.*--listen`, 's'));
});

test('an unusable data folder gets a sentence that says what to do', async () => {
  const file = join(temporaryFolder(), 'a-file');
  writeFileSync(file, 'not a folder');
  for (const data of [file, join(file, 'below')]) assert.match(await refusalToServe(data), /a-file.*--data/s);
});

test('a second server on the same folder is refused, and the first plays on', async (t) => {
  const server = await startServer(t);
  const game = await startGame(server);
  assert.match(await refusalToServe(server.data), /another.*server/i);
  assert.equal((await playOn(game, 2)).length, 2);
});

const corruptions = {
  'from a newer version': [/newer/i, (data) => sql(data, 'PRAGMA user_version = 1000')],
  'that is not a database': [/damaged|not a/i, (data) => writeFileSync(storeIn(data), 'shopping list\n'.repeat(500))],
  'that was cut short': [
    /damaged/i,
    (data) => writeFileSync(storeIn(data), readFileSync(storeIn(data)).slice(0, 5000)),
  ],
  'whose first page is damaged': [
    /damaged/i,
    (data) => writeFileSync(storeIn(data), readFileSync(storeIn(data)).fill(0xff, 100, 4096)),
  ],
  'of another program': [
    /not a|another program/i,
    (data) => {
      writeFileSync(storeIn(data), '');
      sql(data, "CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('jollof')");
    },
  ],
};
for (const [kind, [cause, corrupt]] of Object.entries(corruptions)) {
  test(`a store ${kind} is refused untouched, with the cause`, async (t) => {
    const server = await startServer(t);
    await playOn(await startGame(server), 3);
    await server.stop();
    corrupt(server.data);
    const before = readFileSync(storeIn(server.data));

    assert.match(await refusalToServe(server.data), cause);
    const checked = await pitstone('check', '--data', server.data);
    assert.equal(checked.status, 1);
    assert.match(checked.stdout + checked.stderr, cause);
    assert.ok(readFileSync(storeIn(server.data)).equals(before), 'The file was changed');
  });
}

/** Reads a QR code drawn in half blocks, as a phone pointed at the terminal would. */
function scan(lines) {
  const halves = ['█▀', '█▄'];
  const rows = lines.flatMap((line) => halves.map((inked) => [...line].map((cell) => inked.includes(cell))));
  // The quiet zone round a code is light, so its corner tells which colour the ink is.
  const scale = 6;
  const pixels = rows.flatMap((row) =>
    Array(scale).fill(row.map((inked) => (inked === rows[0][0] ? '0 ' : '1 ').repeat(scale)).join('')),
  );
  const image = join(temporaryFolder(), 'code.pbm');
  writeFileSync(image, `P1\n${rows[0].length * scale} ${pixels.length}\n${pixels.join('\n')}\n`);
  return execFileSync('zbarimg', ['--quiet', '--raw', '--nodbus', image], { encoding: 'utf8' }).trim();
}

test('--lan prints the address for phones, and a QR code that holds it', async (t) => {
  const server = await startServer(t, { flags: ['--lan'], host: '0.0.0.0' });
  const shareUrl = (await arrive(server)).received[0].share_url;
  if (shareUrl === null) return t.skip('This machine is on no local network.');

  assert.match(shareUrl, new RegExp(`^http://(?!127\\.|0\\.)[\\d.]+:${server.port}/$`));
  assert.equal((await get(server, '/', { headers: { host: new URL(shareUrl).host } })).status, 200);
  await until(() => server.stdout.includes(shareUrl), 'the address to be printed');
  await server.stop();
  const lines = server.stdout.split('\n').filter((line) => /[█▀▄]/.test(line) || line.includes('\x1b['));
  assert.equal(scan(lines.map(stripVTControlCharacters)), shareUrl);
});
