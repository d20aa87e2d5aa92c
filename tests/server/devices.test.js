// One person on several devices: linking, merging, signing out, the recovery key and the cookie.
import assert from 'node:assert/strict';
import { arrive, connect } from '../support/client.js';
import { approveLink, arriveByCookie, fetchCookie, linkDevice, originOf } from '../support/devices.js';
import { Evening } from '../support/evening.js';
import { playOn, startGame } from '../support/game.js';
import { get } from '../support/http.js';
import { onBothStores } from '../support/stores.js';

const test = onBothStores({ flags: ['--rate-limit', '0'] });
const codesIn = (items) => items.map((item) => item.table ?? item.event).sort();
const openDesk = (client, { event }) => client.ask('host', { event, action: 'open' });

async function hostWhoKeepsTheDesk(server, names) {
  const evening = await Evening.create(server, {}, names);
  await evening.host('keep_desk');
  return evening;
}

test('a link changes nothing until both devices have confirmed, and works once', async (server) => {
  const { south: phone, table } = await startGame(server);
  const [laptop, snooper] = [await arrive(server), await arrive(server)];
  const { key } = await phone.request('make_device_link', { label: 'Phone' });

  const preview = await laptop.request('use_key', { key, label: 'Laptop', confirm: true });
  assert.deepEqual([preview.type, preview.name, preview.approved], ['key_preview', 'Ama', false]);
  const waiting = await phone.next('device_waiting');
  assert.deepEqual([waiting.code, waiting.label], [preview.code, 'Laptop']);
  assert.equal((await laptop.request('watch', { table })).you, null);

  await phone.request('approve_device', { device: waiting.device });
  assert.equal((await snooper.request('use_key', { key, confirm: true })).approved, false);
  assert.equal((await laptop.request('use_key', { key })).approved, true);
  assert.equal((await laptop.request('watch', { table })).you, null);

  assert.equal((await laptop.request('use_key', { key, label: 'Laptop', confirm: true })).type, 'linked');
  await phone.next('device_added');
  assert.equal((await laptop.hello({ token: laptop.token })).name, 'Ama');
  assert.equal((await laptop.request('watch', { table })).you, 'south');
  assert.equal((await snooper.ask('use_key', { key, confirm: true })).code, 'bad_pass');
  assert.deepEqual(
    (await laptop.request('list_devices')).devices.map(({ label, current }) => [label, current]),
    [
      ['Phone', false],
      ['Laptop', true],
    ],
  );
});

test('two people who are merged keep every game, evening and desk of both', async (server) => {
  const [first, second] = [await startGame(server), await startGame(server, { names: ['Laptop Ama', 'Esi'] })];
  await playOn(second, 5);
  const [phone, laptop] = [first.south, second.south];
  const { table: between } = await phone.request('create', { game: 'kalah' });
  await laptop.request('join', { table: between });
  await laptop.request('resign', { table: between });
  const spare = await linkDevice(server, laptop);
  const hosted = await Evening.create(server);
  await laptop.request('host', { event: hosted.event, secret: hosted.secret, action: 'keep_desk' });
  const attended = await Evening.create(server, {}, ['Kofi']);
  await laptop.request('join_event', { event: attended.event });
  await attended.host('start_round');
  const { table: called } = (await laptop.latest('event', ({ you }) => you?.table)).you;
  await laptop.request('join', { table: called });

  await linkDevice(server, phone, laptop);
  await spare.next('linked');
  assert.equal((await second.north.latest('table', ({ seats }) => seats.south.name === 'Ama')).ply, 5);
  await phone.request('join_event', { event: attended.event });
  await server.restart();

  for (const { token } of [phone, laptop, spare]) {
    const device = await arrive(server, { token });
    const lists = await device.request('list_tables');
    assert.deepEqual(codesIn(lists.mine), [first.table, second.table, between].sort());
    assert.deepEqual([codesIn(lists.events), codesIn(lists.desks)], [[attended.event], [hosted.event]]);
    assert.equal((await device.request('watch', { table: second.table })).you, 'south');
    assert.equal((await device.request('watch', { table: between })).seats.north.name, 'Laptop Ama');
    assert.equal((await device.request('open_event', { event: attended.event })).you.guest, 2);
    assert.ok((await device.request('watch', { table: called })).you);
    assert.ok((await openDesk(device, hosted)).desk);
  }
});

test('two people who share a live table or evening cannot be merged', async (server) => {
  const { south, north, table } = await startGame(server);
  const evening = await Evening.create(server);
  const key = await approveLink(south, north);
  const merge = () => north.ask('use_key', { key, confirm: true });
  assert.equal((await merge()).reason, 'shared_room');

  await south.request('resign', { table });
  for (const guest of [south, north]) await guest.request('join_event', { event: evening.event });
  assert.equal((await merge()).reason, 'shared_room');
  await evening.host('end');
  assert.equal((await merge()).type, 'linked');
});

test('a device that is signed out loses its seats, its desks and its cookie at once', async (server) => {
  const evening = await hostWhoKeepsTheDesk(server);
  const { desk: lost } = evening;
  await lost.request('create', { game: 'kalah' });
  const kept = await linkDevice(server, lost);
  const cookie = await fetchCookie(server, lost, 'https');
  const { key } = await lost.request('make_device_link');

  const { device } = (await kept.request('list_devices')).devices.find(({ current }) => !current);
  await kept.request('sign_out', { device });
  await lost.next('signed_out');
  assert.equal((await openDesk(lost, evening)).code, 'hello_first');
  assert.equal((await (await arrive(server)).ask('use_key', { key })).code, 'bad_pass');
  for (const restart of [false, true]) {
    if (restart) await server.restart();
    assert.notEqual((await arrive(server, { token: lost.token })).player, kept.player);
    assert.notEqual((await arriveByCookie(server, cookie, 'https')).player, kept.player);
    assert.ok((await openDesk(await arrive(server, { token: kept.token }), evening)).desk);
  }
});

test('a recovery key brings everything back, until it is replaced, and is stored only as a hash', async (server, store) => {
  const evening = await hostWhoKeepsTheDesk(server);
  const { key } = await evening.desk.request('make_recovery_key');
  assert.ok(!store.holds(key) && store.holds(evening.event));
  assert.notEqual((await arrive(server, { token: key })).player, evening.desk.player);
  await evening.desk.request('sign_out');

  const device = await arrive(server);
  assert.equal((await device.request('use_key', { key })).type, 'key_preview');
  assert.equal((await openDesk(device, evening)).code, 'not_host');
  await device.request('use_key', { key, confirm: true });
  await device.hello({ token: device.token });
  assert.ok((await openDesk(device, evening)).desk);
  assert.equal((await device.ask('use_key', { key })).reason, 'already_you');

  const { key: newer } = await device.request('make_recovery_key');
  assert.equal((await (await arrive(server)).ask('use_key', { key })).code, 'bad_pass');
  for (const secret of [key, newer, device.token, evening.secret]) assert.ok(!server.stderr.includes(secret));
});

test('replacing the secret shuts out every device of everyone else, and every added secret', async (server) => {
  const evening = await hostWhoKeepsTheDesk(server);
  const ownLaptop = await linkDevice(server, evening.desk);
  const { host_secret: added } = await evening.host('add_secret');
  const coHost = await arrive(server);
  await coHost.request('host', { event: evening.event, secret: added, action: 'keep_desk' });
  const theirLaptop = await linkDevice(server, coHost);
  assert.ok((await openDesk(theirLaptop, evening)).desk);

  await ownLaptop.request('host', { event: evening.event, action: 'replace_secret' });
  for (const device of [coHost, theirLaptop]) {
    assert.equal((await device.next('event_closed')).reason, 'replaced');
    assert.equal((await openDesk(device, evening)).code, 'not_host');
    assert.deepEqual((await device.request('list_tables')).desks, []);
  }
  assert.equal((await coHost.ask('host', { event: evening.event, secret: added, action: 'open' })).code, 'not_host');
  assert.ok((await openDesk(evening.desk, evening)).desk);
});

test('over HTTPS the cookie restores the device whole, and a token comes before it', async (server, { another }) => {
  const evening = await hostWhoKeepsTheDesk(server);
  const cookie = await fetchCookie(server, evening.desk, 'https');
  assert.match(cookie, /^__Host-pitstone-[\w-]+=[\w-]+; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Strict; Secure$/);
  assert.ok(!cookie.includes(evening.desk.token));
  const restored = await arriveByCookie(server, cookie, 'https');
  assert.deepEqual([restored.token, restored.welcome.limited], [evening.desk.token, false]);
  assert.ok((await openDesk(restored, evening)).desk);

  const someone = await arrive(server);
  assert.equal((await arriveByCookie(server, cookie, 'https', { token: someone.token })).player, someone.player);
  const elsewhere = await another();
  const otherCookie = await fetchCookie(elsewhere, await arrive(elsewhere), 'https');
  assert.notEqual(otherCookie.split('=')[0], cookie.split('=')[0]);
});

test('over plain HTTP the cookie restores seats and places, and nothing else by any route', async (server) => {
  const evening = await hostWhoKeepsTheDesk(server);
  const { desk: owner, event } = evening;
  const { table } = await owner.request('create', { game: 'kalah' });
  await owner.request('join_event', { event });
  const cookie = await fetchCookie(server, owner, 'http');
  assert.doesNotMatch(cookie, /Secure|__Host-/);

  const first = await arriveByCookie(server, cookie, 'http');
  const upgraded = await fetchCookie(server, first, 'https');
  const thief = await arrive(server);
  const { key } = await thief.request('make_recovery_key');
  for (const limited of [
    first,
    await arrive(server, { token: first.token }),
    await arrive(server, { token: /=([^;]+)/.exec(cookie)[1] }),
    await arriveByCookie(server, upgraded, 'https'),
  ]) {
    assert.notEqual(limited.token, owner.token);
    assert.equal((await limited.request('watch', { table })).you, 'south');
    assert.equal((await limited.request('open_event', { event })).you.guest, 1);
    assert.deepEqual((await limited.request('list_tables')).desks, []);
    assert.equal((await openDesk(limited, evening)).code, 'not_host');
    for (const [type, fields] of [
      ['list_devices'],
      ['make_device_link'],
      ['make_recovery_key'],
      ['approve_device', { device: thief.player }],
      ['sign_out', { device: thief.player }],
      ['use_key', { key, confirm: true }],
      ['forget'],
    ]) {
      assert.equal((await limited.ask(type, fields)).reason, 'limited', type);
    }
    await limited.request('sign_out');
  }
  assert.ok((await openDesk(owner, evening)).desk);

  const restored = await linkDevice(server, owner, await arriveByCookie(server, cookie, 'http'));
  assert.ok((await openDesk(restored, evening)).desk);
  assert.equal((await arriveByCookie(server, cookie, 'http')).welcome.limited, true);
});

test('a page on another origin can neither use the cookie nor set it', async (server) => {
  const { south: ama } = await startGame(server);
  const [secure, plain] = [await fetchCookie(server, ama, 'https'), await fetchCookie(server, ama, 'http')];
  for (const origin of [`http://127.0.0.1:${server.port + 1}`, 'https://elsewhere.example', 'null']) {
    await assert.rejects(connect(server, { origin, headers: { cookie: plain.split(';')[0] } }), /403/);
    const headers = { origin, authorization: `Bearer ${ama.token}` };
    for (const method of ['POST', 'DELETE', 'OPTIONS']) {
      const answer = await get(server, '/api/cookie', { method, headers });
      assert.deepEqual([answer.status, answer.headers['set-cookie']], [403, undefined]);
    }
  }
  assert.notEqual((await arriveByCookie(server, secure, 'http')).player, ama.player);
  assert.notEqual((await arriveByCookie(server, plain, undefined)).player, ama.player);
  assert.equal((await arriveByCookie(server, plain, 'http')).player, ama.player);

  const own = { origin: originOf(server, 'http') };
  assert.equal((await get(server, '/api/cookie', { method: 'POST', headers: own })).status, 403);
  assert.equal((await get(server, '/api/cookie', { headers: own })).status, 405);
  const cleared = await get(server, '/api/cookie', { method: 'DELETE', headers: own });
  assert.match(cleared.headers['set-cookie'][0], /=; Max-Age=0;/);
});

test('a plain cookie does not limit someone who had nothing to get back', async (server) => {
  const cookie = await fetchCookie(server, await arrive(server), 'http');
  assert.equal((await arriveByCookie(server, cookie, 'http')).welcome.limited, false);
});
