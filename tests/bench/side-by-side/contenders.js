// The servers that are compared: how to start each, and which client speaks to it.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Server, temporaryFolder } from '../../support/server.js';

// The mean size of our `sown` in these games.
const SOWN_BYTES = 430;

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Compiles servers/floor.cpp, for use by this process and by those that it starts. */
export function buildFloor() {
  process.env.PITSTONE_FLOOR = join(temporaryFolder(), 'floor');
  const flags = (process.env.CXXFLAGS ?? '').split(' ').filter(Boolean);
  execFileSync('c++', ['-std=c++20', '-O2', ...flags, here('servers/floor.cpp'), '-o', process.env.PITSTONE_FLOOR]);
}

const onNode =
  (script, ...flags) =>
  () => ({ command: ['env', 'NODE_ENV=production', process.execPath, here(script), ...flags] });

export const contenders = {
  pitstone: { client: 'json', how: () => ({ flags: ['--rate-limit', '0'] }) },
  floor: { client: 'floor', how: () => ({ command: [process.env.PITSTONE_FLOOR, String(SOWN_BYTES)] }) },
  bun: {
    client: 'json',
    how: () => ({ command: ['env', 'DO_NOT_TRACK=1', here('node_modules/.bin/bun'), here('servers/bun.js')] }),
    needs: 'bun',
  },
  ws: { client: 'json', how: onNode('servers/ws.js') },
  colyseus: { client: 'colyseus', how: onNode('servers/colyseus.js', 'at-once'), needs: '@colyseus/core' },
  'colyseus-default': {
    client: 'colyseus',
    how: onNode('servers/colyseus.js'),
    needs: '@colyseus/core',
    only: ['tables'],
  },
  boardgame: { client: 'boardgame', how: onNode('servers/boardgame.js'), needs: 'boardgame.io' },
};

/** Says why a server cannot run on this machine, if it cannot. */
export function obstacleTo(name) {
  const { needs, client } = contenders[name];
  if (needs && !existsSync(here(`node_modules/${needs}`))) return 'run "npm install" in tests/bench/side-by-side';
  return client === 'colyseus' && parseInt(process.versions.node) < 22 ? 'it needs Node 22' : null;
}

export const clientFor = async (name) => (await import(`./clients/${contenders[name].client}.js`)).default;

/** A server that has not been started, held to the first core. */
export const serverFor = (name) => new Server({ ...contenders[name].how(), wrapper: ['taskset', '-c', '0'] });
