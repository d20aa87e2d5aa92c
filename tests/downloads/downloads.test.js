// Tests each download in build/release as a host would get it. `scripts/test downloads` makes them first.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, describe, test } from 'node:test';
import { Conversation, readSteps } from '../released/conversation.js';
import { arrive } from '../support/client.js';
import { crashUnderLoad } from '../support/crashes.js';
import { storeIn } from '../support/data-folder.js';
import { Evening } from '../support/evening.js';
import { comeBack, playOn, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { Download, RELEASE } from './download.js';

const RECORDINGS = new URL('../released/', import.meta.url);
const recordings = readdirSync(RECORDINGS).filter((name) => /^(conversation|commands)-/.test(name));

/** Each is part of Windows 10. */
const WINDOWS_LIBRARIES = 'advapi32 iphlpapi kernel32 msvcrt mswsock ole32 oleaut32 shell32 user32 ws2_32'.split(' ');

/** The value of each move, as the build that `tests/server/analyse.test.js` checks has proved it. */
const SOLVED = [
  ['kalah', '3-3-3-3-3-3-3-3-3-3-3-3-6-6-S', { A: -12, B: -16, C: -10, D: -2, E: 2, F: 0 }],
  ['kalah-standard', '3-3-3-3-3-3-3-3-3-3-3-3-6-6-S', { A: -14, B: -16, C: -10, D: -2, E: 2, F: 0 }],
  ['kalah', '5-0-4-1-3-6-2-5-0-3-4-2-7-6-N', { a: -16, b: 2, d: 0, e: -8, f: -10 }],
];

const checksums = readFileSync(join(RELEASE, 'SHA256SUMS'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split(/\s+/));
const downloads = checksums.map(([, archive]) => new Download(archive));
after(() => downloads.forEach((download) => download.close()));

async function assertSound(download, folder) {
  const { status, stdout, stderr } = await download.run('check', '--data', download.pathTo(folder));
  assert.equal(status, 0, stdout + stderr);
}

test('the checksums are right', () => {
  for (const [sum, archive] of checksums) {
    assert.equal(
      createHash('sha256')
        .update(readFileSync(join(RELEASE, archive)))
        .digest('hex'),
      sum,
    );
  }
});

for (const download of downloads) {
  describe(download.name, () => {
    test('it comes with instructions, and the licences of its libraries', () => {
      const folder = dirname(download.file);
      assert.match(readFileSync(join(folder, 'README.txt'), 'utf8'), /double-click/);
      assert.match(readFileSync(join(folder, 'licences/boost.txt'), 'utf8'), /Boost Software License/);
      assert.match(readFileSync(join(folder, 'licences/qrcodegen.txt'), 'utf8'), /MIT License/);
    });

    if (download.name.startsWith('windows') && process.platform === 'linux') {
      test('it has an icon, and needs no DLL that Windows lacks', () => {
        const about = execFileSync('x86_64-w64-mingw32-objdump', ['-p', download.file], {
          encoding: 'utf8',
          maxBuffer: Infinity,
        });
        const needed = [...about.matchAll(/DLL Name: (\S+)\.dll/gi)].map(([, name]) => name.toLowerCase());
        assert.deepEqual(needed.sort(), WINDOWS_LIBRARIES);
        const icon = readFileSync(new URL('../../packaging/windows/pitstone.ico', import.meta.url));
        assert.ok(readFileSync(download.file).includes(icon.subarray(-1000)));
      });
    }

    if (download.name.startsWith('linux')) {
      test('it needs no C library newer than that of Ubuntu 22.04', () => {
        const versions = execFileSync('readelf', ['--version-info', download.file], { encoding: 'utf8' });
        assert.equal(Math.max(...[...versions.matchAll(/GLIBC_2\.(\d+)/g)].map(([, minor]) => minor)), 35);
      });
    }

    test('it serves its page, a whole game, a bot and an evening, and saves a backup', async (t) => {
      const laptop = await download.host(t);
      assert.match((await get(laptop, '/laptop')).text, /<title>/);
      const game = await startGame(laptop);
      await playOn(game);
      assert.equal(game.state.status, 'over');

      const player = await arrive(laptop);
      await player.request('create', { game: 'kalah', opponent: 'bot', level: 5, seat: 'north' });
      assert.equal((await player.next(({ type }) => type === 'sown')).by, 'south');

      const evening = await Evening.create(laptop, { title: 'Soirée', format: 'swiss' }, ['Ama', 'Kofi', 'Zoë', 'Мей']);
      await evening.host('start_round');
      for (const meeting of await evening.openMeetings()) await evening.playOut(meeting);
      await evening.concedeRound();
      assert.equal((await evening.record()).meetings.length, 4);

      const status = await laptop.status();
      assert.match(status.folder, /Renée’s café Ωж/);
      assert.equal(status.evenings[0].title, 'Soirée');
      assert.equal((await laptop.ask(`desks/${evening.event}`)).status, 200);
      const restored = download.newFolder();
      mkdirSync(restored);
      writeFileSync(storeIn(restored), (await laptop.ask('backup')).body);
      await assertSound(download, restored);
      const copy = join(restored, 'Zoë’s copy.db');
      await download.run('backup', '--data', download.pathTo(laptop.data), download.pathTo(copy));
      assert.ok(readFileSync(copy).includes('Soirée'));
    });

    test('it loses no acknowledged move when it is killed', async (t) => {
      const folder = download.newFolder();
      t.diagnostic(await crashUnderLoad(await download.serve(t, folder), 5));
      await assertSound(download, folder);
    });

    test('it refuses a second server on its folder or its port, and a second `host` finds the first', async (t) => {
      const laptop = await download.host(t);
      const [own, other] = [laptop.data, download.newFolder()].map((folder) => download.pathTo(folder));
      for (const [data, listen, reason] of [
        [own, '127.0.0.1:0', /already using the data folder .*Renée’s café Ωж/],
        [other, `0.0.0.0:${laptop.port}`, /port is already in use/],
        [other, `127.0.0.1:${laptop.port}`, /port is already in use/],
      ]) {
        const { status, stderr } = await download.run('serve', '--data', data, '--listen', listen);
        assert.equal(status, 1);
        assert.match(stderr, reason);
      }
      assert.ok((await download.run('host', '--data', own, '--no-browser')).stdout.includes(laptop.link));
      assert.notEqual((await download.host(t, download.newFolder(), laptop.port)).port, laptop.port);
    });

    for (const name of recordings) {
      test(`${name} goes as it did`, async (t) => {
        const conversation = new Conversation(await download.serve(t), (...args) => download.run(...args));
        for (const step of readSteps(new URL(name, RECORDINGS))) await conversation.take(step);
      });
    }

    test('its solver proves the same values', async () => {
      for (const [game, position, values] of SOLVED) {
        const flags = ['--game', game, '--position', position, '--no-book', '--threads', '2', '--json'];
        const { moves } = JSON.parse((await download.run('analyse', ...flags)).stdout);
        assert.ok(moves.every(({ exact }) => exact));
        assert.deepEqual(Object.fromEntries(moves.map(({ move, value }) => [move, value])), values);
      }
    });

    // A Linux download converts with the system's own tables, which the empty root lacks.
    if (!download.name.startsWith('linux')) {
      test('it reads a record in the encoding that is named', async () => {
        const record = '[Variant "Oware Abapa"]\r\n[South "Renée"]\r\n\r\nC f\r\n';
        const file = join(download.root, 'Renée’s game.txt');
        const replay = (bytes, ...flags) => (writeFileSync(file, bytes), download.run('replay', file, ...flags));
        const expected = await replay(record);
        assert.equal(expected.status, 0, expected.stderr);
        const utf16 = () => Buffer.from(`\uFEFF${record}`, 'utf16le');
        assert.deepEqual(await replay(Buffer.from(record, 'latin1'), '--encoding', 'windows-1252'), expected);
        for (const bytes of [utf16(), utf16().swap16()])
          assert.deepEqual(await replay(bytes, '--encoding', 'UTF-16'), expected);
        assert.match((await replay(Buffer.from(record, 'latin1'))).stderr, /Line 2 .* is not UTF-8/);
        assert.match((await replay(record, '--encoding', 'klingon')).stderr, /no encoding called/);
      });
    }

    test('--database says that PostgreSQL is left out', async () => {
      const { status, stderr } = await download.run('serve', '--database', 'postgresql:///pitstone');
      assert.equal(status, 2);
      assert.match(stderr, /built without PostgreSQL/);
    });
  });
}

for (const from of downloads) {
  for (const to of downloads.filter((each) => each !== from)) {
    test(`a data folder moves from ${from.name} to ${to.name}, even after a crash`, async (t) => {
      const before = await from.host(t);
      const game = await startGame(before, { names: ['Zoë', 'Мей'] });
      await playOn(game, 6);
      const evening = await Evening.create(before, { format: 'swiss' }, ['Ama', 'Kofi']);
      await evening.concedeRound();
      await before.kill();

      const folder = to.newFolder();
      cpSync(before.data, folder, { recursive: true });
      const moved = await to.host(t, folder);
      assert.equal(moved.secret, before.secret);
      assert.equal((await comeBack(moved, game)).ply, 6);
      await playOn(game);
      await evening.comeBack(moved);
      assert.equal((await evening.record()).meetings.length, 1);
      await moved.stop();
      await assertSound(to, folder);
    });
  }
}
