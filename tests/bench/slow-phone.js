// An invitation opened on a slow phone with an empty cache, and then a game's sowing.
// See docs/development/performance.md.
import { HOST, launchBrowser, Site } from '../browser/support/browser.js';
import { LINES } from '../browser/support/sample-games.js';
import { startNginx } from '../browser/support/nginx.js';
import { pit } from '../browser/support/page.js';
import { arrive } from '../support/client.js';
import { freePort } from '../support/http.js';
import { percentile, print, printMachine, verdict } from './figures.js';
import { readOptions } from './options.js';

const options = readOptions({
  runs: [5, 'Each with a new browser profile'],
  games: [3, 'Played with their frames counted'],
  'round-trip': [150, 'In milliseconds'],
  down: [1600, 'Kilobits a second'],
  up: [750, 'Kilobits a second'],
  slowdown: [4, 'Of the processor'],
});
const PLAYABLE_MS = 1500;
const SHARE_OF_FRAMES = 0.95;

/** Runs in the page. Sits down as soon as it may, and notes the time of each stage. */
function sitDownAtOnce() {
  const seen = (window.seen = {});
  requestAnimationFrame(function look() {
    if (!seen.offered) {
      const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Sit down');
      if (button) seen.offered = performance.now();
      button?.click();
    } else if (document.title.startsWith('Your turn')) {
      seen.playable = performance.now();
      return;
    }
    requestAnimationFrame(look);
  });
}

async function slowDown(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: options['round-trip'],
    downloadThroughput: (1000 * options.down) / 8,
    uploadThroughput: (1000 * options.up) / 8,
  });
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: options.slowdown });
}

async function acceptInvitation(site, url) {
  const north = await arrive(site.server, { name: 'Ama' });
  const { table } = await north.request('create', { game: 'kalah', seat: 'north' });
  const page = await site.visitor(null, { reducedMotion: 'no-preference', ignoreHTTPSErrors: true });
  await page.addInitScript(sitDownAtOnce);
  await slowDown(page);
  await page.goto(`${url}t/${table}`, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.seen.playable, null, { polling: 500 });
  return { north, table, page, seen: await page.evaluate(() => window.seen) };
}

/** Plays a whole game, and counts frames as the performance panel of DevTools does. */
async function countFrames(browser, { north, table, page }) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  for (const [ply, move] of LINES.whole.entries()) {
    await (move < 'a' ? pit(page, move).tap() : north.request('sow', { table, ply, move }));
    if (move < 'a') await north.next((message) => message.type === 'sown' && message.ply === ply);
  }
  await page.waitForFunction(() => document.title.startsWith('You win'), null, { polling: 500 });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.close();
  const framesOf = (kind) =>
    new Set(traceEvents.filter(({ name }) => name === kind).map(({ args }) => args.frameSeqId));
  const [drawn, late] = [framesOf('DrawFrame'), framesOf('DroppedFrame')];
  const dropped = [...late].filter((frame) => !drawn.has(frame)).length;
  return { due: drawn.size + dropped, dropped, partial: late.size - dropped };
}

function range(values) {
  const [median, least, most] = [percentile(values, 0.5), Math.min(...values), Math.max(...values)].map(Math.round);
  return `${median} ms (${least}-${most})`;
}

printMachine();
const browser = await launchBrowser();
const port = await freePort();
const publicUrl = `https://${HOST}:${port}/play/`;
const site = await Site.open(null, browser, { flags: ['--public-url', publicUrl] });
const endNginx = await startNginx(port, site.server.url);

for (const [way, url] of Object.entries({ 'HTTP/2': publicUrl, 'HTTP/1.1': site.url })) {
  const [offered, playable] = [[], []];
  while (offered.length < options.runs) {
    const { page, seen } = await acceptInvitation(site, url);
    offered.push(seen.offered);
    playable.push(seen.playable);
    await page.close();
  }
  print(`${way}: offered`, range(offered));
  print(`${way}: can sow`, `${range(playable)}: ${verdict(percentile(playable, 0.5) <= PLAYABLE_MS)}`);
}
for (let game = 0; game < options.games; game++) {
  const { due, dropped, partial } = await countFrames(browser, await acceptInvitation(site, publicUrl));
  const share = 1 - dropped / due;
  print('sowing', `${due} frames due, ${dropped} dropped, ${partial} partial: ${verdict(share >= SHARE_OF_FRAMES)}`);
}

endNginx();
await site.close();
await browser.close();
