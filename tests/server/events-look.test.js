// The host's look: its settings, and the pictures that a host gives an event.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { arrive } from '../support/client.js';
import { sql } from '../support/data-folder.js';
import { Evening } from '../support/evening.js';
import { get } from '../support/http.js';
import { chunkTypesOf, makePng } from '../support/png.js';
import { startServer } from '../support/server.js';
import { onBothStores } from '../support/stores.js';

const flags = ['--rate-limit', '0'];
const testOnBothStores = onBothStores({ flags });
const noiseAt = (at) => createHash('sha1').update(`${at}`).digest()[0];
const setLogo = (evening, png, picture = 'logo') =>
  evening.askHost('set_picture', { picture, png: png && png.toString('base64') });

testOnBothStores(
  'a logo loses its metadata, outlasts a restart, and is erased with the event',
  async (server, { holds }) => {
    const evening = await Evening.create(server, { accent: '#1A6B52', theme: 'light', sponsor: 'Tea by Ama' }, [
      'Kofi',
    ]);
    const { logo } = await setLogo(evening, makePng({ side: 140, comment: 'Taken at home', byteAt: noiseAt }));
    const seen = await evening.guests[0].latest('event', (message) => message.logo === logo);
    assert.deepEqual(
      [seen.accent, seen.theme, seen.sponsor, seen.sponsor_logo],
      ['#1a6b52', 'light', 'Tea by Ama', null],
    );
    assert.ok(!logo.includes(evening.event));

    await server.stop();
    await server.start();
    const { status, headers, body } = await get(server, `/${logo}`);
    assert.deepEqual([status, headers['content-type']], [200, 'image/png']);
    assert.deepEqual([chunkTypesOf(body), body.readUInt32BE(16)], [['IHDR', 'IDAT', 'IEND'], 140]);

    const stored = body.toString('base64url').slice(200, 240);
    assert.ok(holds(stored));
    await evening.comeBack(server);
    await evening.host('delete');
    assert.equal((await get(server, `/${logo}`)).status, 404);
    assert.ok(!holds(stored));
  },
);

testOnBothStores('a picture that is replaced or removed is no longer served, and the other stays', async (server) => {
  const evening = await Evening.create(server);
  const statusOf = async (path) => (await get(server, `/${path}`)).status;
  const { sponsor_logo: sponsor } = await setLogo(evening, makePng({ side: 3 }), 'sponsor_logo');
  const { logo: first } = await setLogo(evening, makePng({ side: 4 }));
  assert.equal(await statusOf(first), 200);
  const { logo: second } = await setLogo(evening, makePng({ side: 640 }));
  assert.deepEqual([await statusOf(first), await statusOf(second)], [404, 200]);
  assert.equal((await setLogo(evening, null)).logo, null);
  assert.deepEqual([await statusOf(second), await statusOf(sponsor)], [404, 200]);
});

test('a bad or oversized picture, or a bad colour, gets an error that says so and changes nothing', async (t) => {
  const evening = await Evening.create(await startServer(t, { flags }));
  const { logo } = await setLogo(evening, makePng());
  const refused = [
    ['bad_picture', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>')],
    ['bad_picture', Buffer.alloc(0)],
    ['bad_picture', makePng({ side: 50, byteAt: noiseAt }).subarray(0, 5000)],
    ['bad_picture', makePng({ claimed: 9 })],
    ['picture_too_large', makePng({ side: 641 })],
    ['picture_too_large', makePng({ claimed: 1_000_000 })],
    ['picture_too_large', makePng({ side: 157, byteAt: noiseAt })],
  ];
  for (const [code, png] of refused) assert.equal((await setLogo(evening, png)).code, code);
  assert.equal((await evening.askHost('set_picture', { picture: 'logo', png: '%%%' })).code, 'bad_picture');
  for (const accent of ['red', '#12345', '#12345g', '#123456;x']) {
    assert.match((await evening.askHost('configure', { accent })).message, /"accent" must be a colour/);
  }
  assert.equal((await evening.host('open')).logo, logo);
});

test('only a desk may send a message as long as a picture', async (t) => {
  const server = await startServer(t, { flags });
  const { event, secret } = await Evening.create(server);
  const png = 'A'.repeat(40_000);
  const stranger = await arrive(server);
  await assert.rejects(stranger.ask('host', { event, secret, action: 'set_picture', picture: 'logo', png }), /1009/);
});

test('all events share one budget for pictures, and deleting one frees its share', async (t) => {
  const server = await startServer(t, { flags });
  const [first, second] = [await Evening.create(server), await Evening.create(server)];
  await setLogo(first, makePng());
  await server.stop();
  sql(server.data, `UPDATE pictures SET bytes = ${256 * 2 ** 20}`);
  await server.start();
  for (const evening of [first, second]) await evening.comeBack(server);
  assert.equal((await setLogo(second, makePng())).code, 'pictures_full');
  await first.host('delete');
  assert.equal((await setLogo(second, makePng())).type, 'event');
});
