// The ways in which a browser loses its key, and how its person gets back.
import assert from 'node:assert/strict';
import { arrive } from '../support/client.js';
import { startGame } from '../support/game.js';
import { freePort } from '../support/http.js';
import { pitstone, temporaryFolder } from '../support/server.js';
import { storeFlags } from '../support/stores.js';
import { withSiteOnBothStores } from './support/both-stores.js';
import { HOST } from './support/browser.js';
import { deskOf, row } from './support/desk.js';
import { startNginx } from './support/nginx.js';
import { serveOtherSite } from './support/other-site.js';
import { assertAccessible, eventually, historyOf, pit, press, savedOnDevice, sees, statusIs } from './support/page.js';
import { Evening } from './support/evening.js';

const test = withSiteOnBothStores();

/** What Safari does after a week without a visit. */
async function eraseScriptStorage(page) {
  await eventually(async () => (await page.context().cookies()).length, 1);
  await eventually(() => savedOnDevice(page, 'hosted'), []);
  await page.evaluate(() => localStorage.clear());
}

test('a moment on the wrong store costs nobody their seat or their desk', async (site, { newDatabase }) => {
  const { server } = site;
  const [game, evening] = [await startGame(server), await Evening.open(site)];
  const [player, host] = [await site.seated(game, 'south'), await deskOf(evening)];
  const right = { data: server.data, database: server.database };
  const wrong = { data: temporaryFolder(), database: newDatabase() };

  await server.stop();
  await Object.assign(server, wrong).start();
  await sees(player, 'We can’t find that table');
  await sees(host, 'We can’t find that evening');
  // These people come back for the first time since the release, with their keys stored as that release stored them.
  const hosted = [{ code: evening.event, title: 'Thursday', secret: evening.secret }];
  const oldPlayer = await site.visitor(`t/${game.table}`, { kept: { token: game.north.token, name: 'Kofi' } });
  const oldHost = await site.visitor(`${evening.path}/host`, { kept: { hosted } });
  await sees(oldHost, 'We can’t find that evening');
  await eventually(async () => Boolean(await savedOnDevice(oldPlayer, 'store')), true);
  const meanwhile = await savedOnDevice(player, 'token');

  await server.stop();
  await Object.assign(server, right).start();
  await pit(player, 'A').tap();
  await statusIs(oldPlayer, 'Your turn');
  for (const page of [host, oldHost]) await page.locator('.desk').waitFor();

  await server.stop();
  await Object.assign(server, wrong).start();
  await eventually(() => savedOnDevice(player, 'token'), meanwhile);
});

test('over plain HTTP the cookie brings back seats, and never a desk or the devices', async (site) => {
  const [game, evening] = [await startGame(site.server), await Evening.open(site)];
  const page = await deskOf(evening, { kept: { token: game.south.token } });
  await eraseScriptStorage(page);
  assert.equal(await page.evaluate(() => document.cookie), '');

  await page.goto(`${site.url}t/${game.table}`);
  await pit(page, 'A').tap();
  await statusIs(page, 'Kofi’s turn');
  await page.goto(`${site.url}me`);
  await sees(page, 'This browser lost its key');
  await assertAccessible(page);
  await page.goto(`${site.url}${evening.path}/host`);
  await sees(page, 'This desk needs the host’s link');

  const { stdout } = await pitstone('host-link', evening.event, ...storeFlags(site.server));
  await page.getByLabel('Host’s link or recovery link').fill(/http\S+/.exec(stdout)[0]);
  await press(page, 'Go');
  await page.locator('.desk').waitFor();
  await page.reload();
  await page.locator('.desk').waitFor();
});

test(
  'over HTTPS the cookie brings back everything',
  async (site, { t }) => {
    const url = site.server.flags.at(-1);
    t.after(await startNginx(new URL(url).port, site.server.url));
    const [game, evening] = [await startGame(site.server), await Evening.open(site)];
    const page = await deskOf(evening, { url, ignoreHTTPSErrors: true, kept: { token: game.south.token } });
    await eraseScriptStorage(page);
    await page.reload();
    await page.locator('.desk').waitFor();
    await page.goto(`${url}me`);
    await sees(page, 'This device');
    assert.equal(await page.getByLabel('Your name').inputValue(), 'Ama');
  },
  async () => ({ flags: ['--public-url', `https://${HOST}:${await freePort()}/play/`] }),
);

test('a page on another port of the same host cannot use, set or delete the cookie', async (site, { t }) => {
  const game = await startGame(site.server);
  const page = await site.seated(game, 'south');
  await eventually(async () => (await page.context().cookies()).length, 1);
  const cookies = await page.context().cookies();
  const port = await serveOtherSite(t, (_, response) => response.end('<title>Neighbour</title>'));
  await page.goto(`http://${HOST}:${port}/`);

  const heard = await page.evaluate(
    async ([url, token]) => {
      for (const request of [{ method: 'DELETE' }, { method: 'POST', headers: { Authorization: `Bearer ${token}` } }])
        await fetch(`${url}api/cookie`, { ...request, credentials: 'include' }).catch(() => {});
      const socket = new WebSocket(`${url.replace('http', 'ws')}ws`);
      socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', protocol: 1 }));
      return new Promise((done) => (socket.onmessage = socket.onclose = ({ type }) => done(type)));
    },
    [site.url, game.north.token],
  );
  assert.equal(heard, 'close');
  assert.deepEqual(await page.context().cookies(), cookies);
});

test('with no key at all a player asks for their seat, and the holder of the key can undo it', async (site) => {
  const game = await startGame(site.server);
  await game.south.close();
  const asker = await site.visitor(`t/${game.table}`);
  await press(asker, 'That’s me');
  await sees(asker, 'Which seat is yours?');
  await assertAccessible(asker);
  await press(asker, 'I’m Ama');
  await sees(asker, 'It’s up to Kofi');

  await game.north.close();
  const kofi = await site.visitor('', { kept: { token: game.north.token } });
  await sees(kofi, 'Someone wants back in', '.top-bar');
  await kofi.getByRole('link', { name: 'Go there' }).tap();
  await sees(kofi, 'Request 1 says they’re Ama');
  await assertAccessible(kofi);
  await press(kofi, 'Let them in');
  await press(asker, 'Take my seat');
  await pit(asker, 'A').tap();
  await statusIs(kofi, 'Your turn');
  assert.equal((await historyOf(kofi))[0], 'Someone said they were Ama, and was given the seat');

  const holder = await site.visitor('', { kept: { token: game.south.token } });
  await sees(holder, 'Your place was taken', '.top-bar');
  await holder.getByRole('link', { name: 'Go there' }).tap();
  await sees(holder, 'Someone said they were you');
  await press(holder, 'Play here');
  await sees(holder, 'You', '.near');
  await sees(asker, 'Both seats are taken');
});

test('after a move to a hotspot, the host lets the guests back in together', async (site) => {
  const evening = await Evening.open(site, { format: 'swiss' });
  const guests = await evening.guests(['Ama', 'Kofi']);
  for (const { client } of guests) await client.close();
  const url = `${site.server.url}/`;
  const phones = [];
  for (const name of ['ama', 'Kofi', 'Nobody']) {
    const phone = await site.visitor(evening.path, { url });
    await press(phone, 'Already on the list? That’s me');
    await phone.getByLabel('Your name on the list').fill(name);
    if (!phones.length) await assertAccessible(phone);
    await press(phone, 'Ask the host');
    await sees(phone, `You’re request ${phones.push(phone)}.`);
  }

  const host = await deskOf(evening, { url });
  await row(host, '3 people ask for their places back', '.desk-attention').tap();
  await sees(host, 'Request 3');
  await assertAccessible(host);
  await press(host, 'Let in the 2 whose old phones are silent');
  await sees(phones[0], 'Ama', '.guest-badge');
  await sees(phones[1], 'Kofi', '.guest-badge');
  await host.getByText('Request 1').waitFor({ state: 'detached' });
  await press(host, 'Refuse');
  await sees(phones[2], 'The host has refused your request.');

  const holder = await site.visitor(evening.path, { kept: { token: guests[0].client.token } });
  await sees(holder, 'Someone else has your place');
  await assertAccessible(holder);
  await press(holder, 'Take my place back');
  await sees(holder, 'Ama', '.guest-badge');
  await sees(phones[0], 'Pull up a chair');
  const { you } = await (
    await arrive(site.server, { token: guests[1].client.token })
  ).request('open_event', {
    event: evening.event,
  });
  assert.equal(you, null);
});

test('a host who gives a place back finds the guests in order, and can tell namesakes apart', async (site) => {
  const evening = await Evening.open(site);
  await evening.guests(['Kofi', 'Ama']);
  const namesake = await arrive(site.server, { name: 'Ama' });
  await namesake.request('join_event', { event: evening.event, someone_else: true });
  const asker = await arrive(site.server);
  await asker.request('ask_for_place', { event: evening.event, name: 'Somebody' });

  const host = await deskOf(evening);
  await row(host, /place back/, '.desk-attention').tap();
  const who = host.getByLabel('Who is it?');
  await eventually(() => who.locator('option').allTextContents(), ['Who is it?', 'Ama (2)', 'Ama (3)', 'Kofi (1)']);
  await who.selectOption('Ama (3)');
  await press(host, 'Let them in');
  await eventually(async () => (await asker.request('open_event', { event: evening.event })).you?.guest, 3);
});
