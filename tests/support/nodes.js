// Starts several nodes on one database, with HAProxy in front of them, configured as in docker/.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, get } from './http.js';
import { launch, Server, temporaryFolder } from './server.js';
import { until, within } from './wait.js';

const token = 'sesame';

export async function metric(node, name) {
  const { text } = await get(node, '/metrics', { headers: { authorization: `Bearer ${token}` } });
  return Number(
    text
      .split('\n')
      .find((line) => line.startsWith(`pitstone_${name} `))
      .split(' ')[1],
  );
}

export async function untilNodesSeeEachOther(nodes) {
  for (const node of nodes)
    await until(async () => (await metric(node, 'nodes')) === nodes.length, 'the nodes to meet');
}

/** A `wrapper` under which a server's system clock is that many seconds ahead. A `speed` hurries all its clocks. */
export function withClockAhead(seconds, speed) {
  const library = execFileSync('faketime', ['-m', '-f', '+0', 'printenv', 'LD_PRELOAD'], { encoding: 'utf8' }).trim();
  const offset = seconds < 0 ? seconds : `+${seconds}`;
  const faked = speed ? [`FAKETIME=${offset} x${speed}`] : [`FAKETIME=${offset}`, 'FAKETIME_DONT_FAKE_MONOTONIC=1'];
  return ['env', `LD_PRELOAD=${library}`, ...faked];
}

/** Starts a node for each of `options`, all at once. They are disposed of when the test `t` ends, unless it is null. */
export async function startNodes(t, database, options) {
  const nodes = options.map(
    ({ flags = [], ...rest }) => new Server({ database, flags: ['--metrics-token', token, ...flags], ...rest }),
  );
  t?.after(() => Promise.all(nodes.map((node) => node.dispose())));
  await Promise.all(nodes.map((node) => node.start()));
  await untilNodesSeeEachOther(nodes);
  return nodes;
}

export async function startBalancer(nodes) {
  const [port, file] = [await freePort(), join(temporaryFolder(), 'haproxy.cfg')];
  const shipped = readFileSync(new URL('../../docker/haproxy.cfg', import.meta.url), 'utf8');
  const servers = nodes.map((node, index) => `    server node${index} 127.0.0.1:${node.port}\n`);
  const local = shipped
    .replace('bind :8080', `bind 127.0.0.1:${port}`)
    .replace(/maxconn \d+/, 'maxconn 2000')
    .replace(/^resolvers .*\n.*\n| resolvers system|^ +server .*\n/gm, '');
  writeFileSync(file, local + servers.join(''));

  const balancer = { port, socketUrl: `ws://127.0.0.1:${port}/ws`, stdout: '', stderr: '' };
  const { child, ended } = launch(['haproxy', '-db', '-f', file], balancer);
  await until(() => {
    if (child.exitCode !== null) throw new Error(`HAProxy did not start:\n${balancer.stderr}`);
    return get(balancer, '/healthz').catch(() => null);
  }, 'HAProxy to listen');
  balancer.stop = () => child.kill() && within(ended, 'HAProxy to stop');
  /** Waits until HAProxy sends visitors to every node. */
  balancer.untilAllUp = () => {
    const said = (word) => balancer.stderr.split(new RegExp(`Server \\S+ is ${word}`)).length;
    return until(() => said('UP') === said('DOWN'), 'HAProxy to see every node');
  };
  return balancer;
}
