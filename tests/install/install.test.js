// What `cmake --install` and the Debian packages hold, used from where they land. Run scripts/package first.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { playOn, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { startServer, temporaryFolder } from '../support/server.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const packages = join(root, 'build/packages');
const run = async (program, ...args) => (await promisify(execFile)(program, args)).stdout;
const lacking = (program) => Boolean(spawnSync(program, ['--version']).error) && `${program} is not installed`;

const prefix = temporaryFolder();
await run('cmake', '--install', join(root, 'build'), '--prefix', prefix);
const installed = join(prefix, 'bin/pitstone');

async function servesAGame(t, program) {
  const server = await startServer(t, { program, flags: ['--rate-limit', '0'] });
  assert.match((await get(server, '/')).text, /Pit &amp; Stone/);
  assert.equal((await playOn(await startGame(server))).at(-1).status, 'over');
}

async function buildOutside(...options) {
  const folder = temporaryFolder();
  await run('cmake', '-S', join(root, 'tests/install/outside'), '-B', folder, '-G', 'Ninja', ...options);
  await run('cmake', '--build', folder);
  assert.equal(await run(join(folder, 'outside')), 'ABDEF\n');
  return readFileSync(join(folder, 'CMakeCache.txt'), 'utf8');
}

describe('installed', { concurrency: 2 }, () => {
  test('the engine can be fetched, and then looks for no library of the server and sets no build type', async () => {
    const cache = await buildOutside(`-DENGINE_SOURCE=${root}`);
    assert.doesNotMatch(cache, /boost|sqlite|libpq|spdlog|sodium|^CPACK/im);
    assert.match(cache, /^CMAKE_BUILD_TYPE:STRING=$/m);
  });

  test('the engine can be found', async () => {
    assert.ok((await buildOutside(`-DCMAKE_PREFIX_PATH=${prefix}`)).includes(`pitstone_DIR:PATH=${prefix}/`));
  });

  test('the server plays a game', (t) => servesAGame(t, installed));

  test('the manual page and the hosting guide have every flag of serve, and the page every command', async () => {
    const page = readFileSync(join(prefix, 'share/man/man1/pitstone.1'), 'utf8').replaceAll('\\-', '-');
    const guide = readFileSync(join(prefix, 'share/doc/pitstone/docs/hosting/server.md'), 'utf8');
    const found = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
    const flags = found(await run(installed, 'serve', '--help'), /^ {2,10}(--[a-z-]+)/gm);
    assert.ok(flags.includes('--listen'));
    assert.deepEqual(found(page, /^\.TP\n\.B (--[a-z-]+)/gm), flags);
    assert.deepEqual(found(guide, /^\| `(--[a-z-]+)/gm), flags);
    assert.deepEqual(
      found(page, /^\.TP\n\.B ([a-z][a-z-]*)/gm),
      found(await run(installed, '--help'), /^ {2}([a-z][a-z-]*) /gm),
    );
  });

  test('systemd accepts the unit', { skip: lacking('systemd-analyze') }, () => {
    const unit = join(temporaryFolder(), 'pitstone.service');
    const text = readFileSync(join(prefix, 'lib/systemd/system/pitstone.service'), 'utf8');
    writeFileSync(unit, text.replace('ExecStart=pitstone', `ExecStart=${installed}`));
    const { status, stderr } = spawnSync('systemd-analyze', ['verify', '--man=no', unit], { encoding: 'utf8' });
    assert.equal(status, 0, stderr);
    assert.doesNotMatch(stderr, /pitstone/);
  });

  test('the unit is started again however often it fails', () => {
    const text = readFileSync(join(prefix, 'lib/systemd/system/pitstone.service'), 'utf8');
    const [unit, service] = text.split('[Service]');
    assert.match(unit, /^StartLimitIntervalSec=0$/m);
    assert.match(service, /^Restart=on-failure$/m);
  });

  test('the Debian package needs the libraries that it uses, and plays', { skip: lacking('dpkg-deb') }, async (t) => {
    const file = join(
      packages,
      readdirSync(packages).find((name) => name.startsWith('pitstone_')),
    );
    const depends = await run('dpkg-deb', '--field', file, 'Depends');
    for (const library of ['libc6', 'libpq', 'libsodium', 'libspdlog', 'libsqlite3'])
      assert.ok(depends.includes(library), depends);
    const unpacked = temporaryFolder();
    await run('dpkg-deb', '--extract', file, unpacked);
    assert.ok(existsSync(join(unpacked, 'usr/lib/systemd/system/pitstone.service')));
    await servesAGame(t, join(unpacked, 'usr/bin/pitstone'));
  });
});
