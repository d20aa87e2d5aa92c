// A double tap on any button does what one tap does. To cover a new page or state, add it to `CASES`.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { arrive } from '../support/client.js';
import { startGame } from '../support/game.js';
import { openClub } from './support/club.js';
import { doubleTapEverything, EVERY_BUTTON } from './support/every-button.js';
import { LINES, play } from './support/sample-games.js';
import { pit, press } from './support/page.js';
import { Evening } from './support/evening.js';
import { openSite } from './support/shared-browser.js';
import { tabletLink } from './support/tablet.js';

/** South's page, once these moves have been made and `then` has happened. */
const atTable =
  (moves, ready, then, settings) =>
  async ({ server }) => {
    const game = await startGame(server, settings);
    await play(game, moves);
    const changes = await then?.(game);
    return { path: `t/${game.table}`, token: game.south.token, ready, ...changes };
  };

/** A table with a free seat, as its creator sees it or as someone else does. */
const waitingFor =
  (opponent, asCreator) =>
  async ({ server }) => {
    const client = await arrive(server);
    const { table } = await client.request('create', { game: 'kalah', opponent, seat: 'north' });
    // Left open, it would be offered to the next seeker.
    await client.close();
    return { path: `t/${table}`, token: asCreator ? client.token : '', ready: '.card .asides' };
  };

const offered = (what) => async (game) => void (await game.north.request('offer', { table: game.table, what }));

const atEvening = (names, then) => async (site) => {
  const evening = await Evening.open(site, { format: 'swiss' });
  const guests = await evening.guests(names);
  return { path: evening.path, token: guests[0]?.client.token, ...(await then(evening, guests)) };
};

const atDesk = (tab) =>
  atEvening(['Ama', 'Kofi'], async (evening) => {
    await evening.host('pair', { south: 1, north: 2 });
    await evening.host('start_round');
    const prepare = (page) => page.locator('.desk-tabs').getByRole('button', { name: tab }).tap();
    return { path: `${evening.path}/host#secret=${evening.secret}`, token: '', ready: '.desk', prepare };
  });

const atKnockout = (then) =>
  atEvening(['Ama', 'Kofi'], async (evening) => {
    await evening.host('configure', { format: 'knockout' });
    return { path: `${evening.path}/host#secret=${evening.secret}`, token: '', ...(await then(evening)) };
  });

const atClubDesk = (tab) => async (site) => {
  const { club } = await openClub(site);
  const prepare = (page) => page.locator('.desk-tabs').getByRole('button', { name: tab }).tap();
  return { path: `${club.path}/host#secret=${club.secret}`, ready: '.desk', prepare };
};

/**
 * `set` prepares the page's state, `within` limits the search to a selector, and `finds` lists buttons that must be
 * tried.
 */
const CASES = {
  'the home page': { set: () => ({ path: '', ready: '.home' }), finds: ['Settings > Forget me > Forget me'] },
  'a game': {
    set: atTable(['A', 'a'], '.prompt .main', offered('draw')),
    finds: ['Accept', 'Menu > Take back a turn', 'Menu > Resign > Resign', 'Talk > 👋 Hello'],
  },
  'an invitation': { set: waitingFor('friend', false), within: '.card', finds: ['Sit down'] },
  'a wait for a friend': { set: waitingFor('friend', true), within: '.card', finds: ['Play a bot instead'] },
  'a wait for a stranger': { set: waitingFor('anyone', true), within: '.card', finds: ['Stop looking'] },
  'a seat’s link': {
    set: atTable([], '.card .main', async ({ south, table }) => {
      const { pass } = await south.request('carry_seat', { table });
      return { path: `t/${table}#pass=${pass}`, token: '' };
    }),
    within: '.card',
    finds: ['Take my seat'],
  },
  'a move with a choice': {
    set: atTable([], '.line.asking', () => ({ prepare: (page) => pit(page, 'A6').tap() }), { game: 'bao-kiswahili' }),
    within: '.stage, .line',
    finds: ['Cancel'],
  },
  'a result': {
    set: atTable(LINES.whole, '.card .main', offered('rematch')),
    within: '.card',
    finds: ['Accept', 'See the board'],
  },
  'a full table': {
    set: atTable([], '.prompt .button', async ({ south }) => (await south.close(), { token: '' })),
    within: '.prompt',
    finds: ['That’s me > I’m Ama'],
  },
  'a request for a seat': {
    set: async (site) =>
      atTable([], '.prompt .button', async ({ north, table }) => {
        await north.request('leave', { table });
        await (await arrive(site.server)).request('ask_for_seat', { table, seat: 'north' });
      })(site),
    within: '.prompt',
    finds: ['Let them in', 'Refuse'],
  },
  'a person’s devices': {
    set: atTable([], '.device', () => ({ path: 'me' })),
    finds: ['Add another device', 'Not you? Start afresh > Start afresh'],
  },
  'a recovery link': {
    set: atTable([], '.joining', async ({ south }) => {
      const { key } = await south.request('make_recovery_key', { label: 'Phone' });
      return { path: `me#recover=${key}`, token: '' };
    }),
    finds: ['Yes, that’s me'],
  },
  'a request for a place': {
    set: atEvening(['Ama'], async (evening) => {
      await (await arrive(evening.site.server)).request('ask_for_place', { event: evening.event, name: 'Ama' });
      return { path: `${evening.path}/host#secret=${evening.secret}`, token: '', ready: '.desk-attention .host-row' };
    }),
    within: '.desk-attention',
    finds: [],
  },
  'a knockout’s seeds': {
    set: atKnockout(
      async (evening) => (await evening.host('configure', { seeds: [1, 2] }), { ready: '.desk-advice .button' }),
    ),
    within: '.desk-advice',
    finds: ['Order the seeds > Unseed Ama'],
  },
  'a meeting with no result': {
    set: atKnockout(async (evening) => {
      await evening.host('pair', { south: 1, north: 2 });
      await evening.host('start_round');
      await evening.host('settle', { meeting: 1, result: null });
      return { ready: '.desk-attention .host-row' };
    }),
    within: '.desk-attention',
    finds: [],
  },
  'a reminder': {
    set: atTable(['A', 'a'], '.top-bar .main', () => ({ path: '' }), {
      clock: { initial_ms: 600_000, increment_ms: 0 },
    }),
    within: '.top-bar, .table-lists',
    finds: ['Go there', 'Dismiss'],
  },
  'a review': {
    set: atTable(
      ['F', 'f', 'c'],
      '.commentary .main',
      async ({ south, table }) => {
        await south.request('resign', { table });
        const prepare = (page) => page.getByText('Every move is proved').waitFor();
        return { path: `t/${table}/review`, prepare };
      },
      { position: '0-2-0-0-0-2-0-0-6-0-0-1-19-18-S' },
    ),
    finds: ['Play on from here > On this device'],
  },
  'the record page': { set: () => ({ path: 'record', ready: 'textarea' }), finds: ['Open'] },
  'a game’s page': { set: () => ({ path: 'games/oware', ready: '.rule .board' }), finds: ['Learn it in two minutes'] },
  'a lesson’s step': {
    set: () => ({
      path: 'games/bao-kujifunza',
      ready: '.practice .main',
      async prepare(page) {
        await press(page, 'Learn it in two minutes');
        for (const name of ['A3', 'A4'])
          await page.locator(`.practice [data-pit="${name}"][aria-disabled="false"]`).tap();
      },
    }),
    finds: ['Next'],
  },
  'a puzzle': {
    set: () => ({ path: 'puzzles/oware?grade=1&number=1', ready: '.practice .playable' }),
    finds: ['Show me'],
  },
  'setting up an evening': { set: () => ({ path: 'host', ready: '.host-submit' }), finds: ['Open the doors'] },
  'a guest who is called': {
    set: atEvening(['Ama', 'Kofi'], async (evening) => {
      await evening.host('start_round');
      return { ready: '.guest-table' };
    }),
    finds: ['I’m seated', 'Leave > Leave'],
  },
  'watching an evening': {
    set: atEvening(['Ama', 'Kofi'], async (evening) => {
      await evening.host('pair', { south: 1, north: 2 });
      await evening.host('start_round');
      return { path: `${evening.path}/watch`, token: '', ready: '.watch-card' };
    }),
    finds: ['Share', 'Finished'],
  },
  'a shared tablet': {
    set: atEvening(['Ama', 'Kofi'], async (evening) => {
      const path = await tabletLink(evening, 1);
      await evening.host('start_round');
      return { path, token: '', ready: '.tablet-pair' };
    }),
    finds: ['Start the game'],
  },
  'a recap': {
    set: atEvening(['Ama', 'Kofi'], async (evening) => {
      await evening.host('end');
      return { path: `${evening.path}/watch`, token: '', ready: '.recap' };
    }),
    finds: ['Share', 'Save the picture'],
  },
  'a club’s page': {
    async set(site) {
      const { club, ama } = await openClub(site, { starts_ms: Date.parse('2099-03-05T19:00Z') });
      return { path: club.path, token: ama.client.token, ready: '.club-next' };
    },
    finds: ['Add to my calendar', 'Show my name on this page'],
  },
  'a club’s scores': { set: atClubDesk('Scores'), within: '.desk-head, .desk-panel', finds: ['Run this again'] },
  'a club’s settings': {
    set: atClubDesk('Settings'),
    within: '.desk-panel',
    finds: ['Add a season > Save the season', 'Delete the club > Delete the club'],
  },
  'running an evening again': {
    set: atEvening(['Ama'], ({ event, secret }) => ({
      path: `host?again=${event}#secret=${secret}`,
      ready: '.host-submit',
    })),
    within: '.host-submit',
    finds: ['Open the doors'],
  },
  'the desk and its guests': { set: atDesk('Guests'), finds: ['Pause', 'Finish > End now > End now'] },
  'the desk’s door': { set: atDesk('Door'), within: '.desk-door', finds: [] },
  'the desk’s tables': { set: atDesk('Tables'), within: '.desk-panel', finds: [] },
  'the desk’s settings': { set: atDesk('Settings'), within: '.desk-panel', finds: ['Delete the evening > Cancel'] },
};

// When every sheet is tried, the cases take turns, and each skips the sheets that an earlier one has tried.
const seen = EVERY_BUTTON ? { sheets: new Set(), buttons: new Set() } : undefined;

// This is by far the longest file. One case at a time, it would still be running when all the others had finished.
describe('double taps', { concurrency: EVERY_BUTTON ? 1 : 2 }, () => {
  for (const [name, { set, within, finds }] of Object.entries(CASES)) {
    test(`no second tap counts: ${name}`, async (t) => {
      const tried = await doubleTapEverything(await openSite(t), set, { within, seen, wanted: finds });
      t.diagnostic(`${tried.length} buttons`);
      assert.ok(tried.length > 0);
      assert.deepEqual(
        finds.filter((route) => !tried.includes(route)),
        [],
      );
    });
  }
});
