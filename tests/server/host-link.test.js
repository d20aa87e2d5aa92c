// `pitstone host-link`: the owner can always get into a desk.
import assert from 'node:assert/strict';
import { arrive } from '../support/client.js';
import { Evening } from '../support/evening.js';
import { pitstone } from '../support/server.js';
import { onBothStores, storeFlags } from '../support/stores.js';

const test = onBothStores();

test('it lists the evenings, and adds a link whether or not the server runs', async (server, store) => {
  const hostLink = (...words) => pitstone('host-link', ...storeFlags(server), ...words);
  assert.match((await hostLink()).stdout, /no evenings/);
  const evening = await Evening.create(server, { title: 'Tea & stones' });
  const { event } = evening;
  assert.match((await hostLink()).stdout, new RegExp(`^${event} +\\d{4}-\\d\\d-\\d\\d +Tea & stones$`, 'm'));

  const secretFrom = async (...words) => {
    const { stdout } = await hostLink('--public-url', 'https://example.org/play/', ...words);
    return new RegExp(`^https://example.org/play/e/${event}/host#secret=([\\w-]{22})$`, 'm').exec(stdout)[1];
  };
  const opens = async (secret) => (await (await arrive(server)).ask('host', { event, secret, action: 'open' })).type;
  const whileServing = await secretFrom(event.toLowerCase());
  assert.equal(await opens(whileServing), 'event');
  await evening.host('announce', { text: 'Still open' });
  await server.stop();
  const whileStopped = await secretFrom(`http://192.0.2.7:8080/e/${event}/wall`);
  await server.start();
  const secrets = [evening.secret, whileServing, whileStopped];
  assert.deepEqual(await Promise.all(secrets.map(opens)), ['event', 'event', 'event']);
  assert.ok(secrets.every((secret) => !store.holds(secret) && !server.stderr.includes(secret)));

  await (await arrive(server)).request('host', { event, secret: whileStopped, action: 'replace_secret' });
  assert.deepEqual(await Promise.all(secrets.map(opens)), ['error', 'error', 'error']);
  const missing = await hostLink('KQ7M2XR5');
  assert.equal(missing.status, 1);
  assert.match(missing.stderr, /No evening .* has the code "KQ7M2XR5"/);
});
