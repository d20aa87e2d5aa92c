// What the scripts ask of Homebrew on a Mac. Both are stand-ins here, so this does not show that the build then works.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

/** Runs `install_for` as on a Mac that has these formulae. With null, it has no Homebrew. */
function installOnAMac(purpose, installed) {
  const brew = `brew() {
    case $1 in
      list) [[ " ${installed?.join(' ')} " == *" $3 "* ]] ;;
      --prefix) echo "/opt/homebrew/opt/$2" ;;
      *) echo "brew $*" ;;
    esac
  }`;
  const script = `source scripts/lib/packages.sh
    have() { [ "$1" = brew ] && declare -F brew >/dev/null; }
    uname() { echo Darwin; }
    ${installed ? brew : ''}
    install_for ${purpose}
    printenv PKG_CONFIG_PATH || true`;
  return spawnSync('bash', ['-euc', script], { cwd: new URL('../..', import.meta.url), encoding: 'utf8' });
}

test('a build installs only the formulae that are missing, and finds libpq', () => {
  const { status, stdout, stderr } = installOnAMac('build', ['boost', 'cmake', 'libpq', 'ninja', 'pkgconf']);
  assert.equal(status, 0, stderr);
  assert.match(stderr, /^brew install cli11 libsodium libspng nlohmann-json openssl@3 spdlog utf8proc$/m);
  assert.match(stdout, /^\/opt\/homebrew\/opt\/libpq\/lib\/pkgconfig:/);
});

test('a download takes no library from Homebrew, and nothing is installed twice', () => {
  const { status, stderr } = installOnAMac('release', ['autoconf', 'automake', 'cmake', 'libtool', 'ninja', 'pkgconf']);
  assert.deepEqual([status, stderr], [0, '']);
});

test('without Homebrew, it says where to get it', () => {
  const { status, stderr } = installOnAMac('build', null);
  assert.equal(status, 1);
  assert.match(stderr, /brew\.sh/);
});
