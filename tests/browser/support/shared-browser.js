// Launches one Chromium for all the tests of a file, and opens a site in it for each test.
import { after } from 'node:test';
import { startGame } from '../../support/game.js';
import { launchLeanBrowser, LeanSite } from './lean-browser.js';
import { play } from './sample-games.js';

const browser = await launchLeanBrowser();
after(() => browser.close());

export const openSite = (t, options) => LeanSite.open(t, browser, options);

/** Opens a site with a game between Ama and Kofi, in which `moves` have been played. */
export async function openGame(t, moves = [], settings) {
  const site = await openSite(t);
  const game = await startGame(site.server, settings);
  await play(game, moves);
  return { site, game };
}
