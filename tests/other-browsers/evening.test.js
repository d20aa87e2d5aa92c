// An evening's three views in WebKit: the host's desk, a guest's phone and the wall.
import { test } from 'node:test';
import { eventually } from '../browser/support/page.js';
import { arrive } from '../support/client.js';
import { Site } from './support/site.js';
import { WebKit } from './support/webkit.js';

test('in WebKit, a host runs an evening from the desk, a guest is called to a table, and the wall shows it', async (t) => {
  const site = await Site.open(t, WebKit);
  const host = await site.visitor('host');
  await host.type('Title', 'Thursday');
  await host.type('A word of welcome', 'Tea is by the window.');
  await host.checkScreen('setup');
  await host.tap('label', 'Swiss');
  await host.press('Open the doors');
  await host.waitFor('.desk-door .qr.drawn');
  const event = /\/e\/(\w+)\/host/.exec(await host.url())[1];
  const door = `${site.url}e/${event}`;

  const wall = await site.visitor(`${door}/wall`, 'desk');
  await wall.sees('Tea is by the window.');
  await wall.showsQr(door);
  await wall.checkScreen('wall-welcome');

  const ama = await site.visitor(door);
  await ama.type('Your name', 'Ama');
  await ama.checkScreen('guest-join');
  await ama.press('Join');
  await ama.sees('You’re here as Ama');
  // Her opponent has no browser, which saves starting a fourth.
  const kofi = await arrive(site.server, { name: 'Kofi' });
  await kofi.request('join_event', { event });
  await host.sees('2 guests');

  await host.press('Start round 1');
  await ama.sees('Table 1');
  await ama.sees('across from Kofi');
  await ama.checkScreen('guest-call');
  for (const text of ['Table 1', 'Ama', 'Kofi']) await wall.sees(text, '.wall-call');
  await wall.checkScreen('wall-call');

  await ama.press('I’m seated');
  const { table } = (await kofi.latest('event', ({ you }) => you.table)).you;
  const { you: seat } = await kofi.request('join', { table });
  // Either guest may start, so Ama makes whichever of these two moves falls to her.
  for (const [ply, move] of ['F', 'b'].entries()) {
    if ((ply === 0) === (seat === 'south')) {
      await kofi.latest('table', ({ status }) => status === 'playing');
      await kofi.request('sow', { table, ply, move });
    } else {
      await ama.tapPit(move);
      await kofi.next((message) => message.type === 'sown' && message.ply === ply);
    }
  }
  await eventually(() => wall.texts('.wall-large .count'), '4 4 4 4 4 0 5 0 6 5 5 5 1 1'.split(' '));
  await wall.checkScreen('wall-game');

  await host.tap('.desk-tabs button', 'Tables');
  await host.checkScreen('desk-phone');
  await host.tap('.desk-panel .host-row', 'Ama');
  await host.press('Ama won');
  await host.tap('.sheet .grave', 'Stop the game');
  await wall.sees('Ama', '.wall-standings li.first');
  await ama.sees('You win');

  await host.resize('desk');
  await host.tap('.desk-tabs button', 'Scores');
  await host.sees('Ama', '.desk-standings tbody tr:first-child');
  // On the phone, this code was hidden along with its tab.
  await host.showsQr(door);
  await host.checkScreen('desk-laptop');
});
