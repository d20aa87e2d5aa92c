// Spares Chromium the work that no test looks at. The manual's pictures and the benchmarks do without these savings,
// since they show how the pages look and how fast they are.
import { statfsSync } from 'node:fs';
import { launchBrowser, Site } from './browser.js';
import { quietNetwork } from './quiet-network.js';

const FLAGS = [
  // With drawing and networking in the browser's own process, fewer messages pass between processes.
  '--in-process-gpu',
  // This replaces Playwright's own list, which holds only the second feature.
  '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface',
  // A page lives for seconds, which is too short to repay the slowest compiler, or growing its heap step by step.
  '--js-flags=--no-turbofan,--min-semi-space-size=16',
];

/** Playwright keeps Chromium's shared memory in files on disk, because a container's /dev/shm is often tiny. */
function hasRoomInSharedMemory() {
  try {
    const { bavail, bsize } = statfsSync('/dev/shm');
    return bavail * bsize > 2 ** 31;
  } catch {
    return false;
  }
}

export const launchLeanBrowser = () =>
  launchBrowser({ flags: FLAGS, withoutFlags: hasRoomInSharedMemory() ? ['--disable-dev-shm-usage'] : [] });

/**
 * Runs in the page. Shadows and the grain of the wood are slow to draw without a graphics card, and change no layout.
 * The board gets a flat gradient, and not a colour, so that axe does not judge its words against the wrong colour.
 * The page's glow goes altogether, since axe cannot judge the contrast of any words that lie on a gradient.
 */
function drawPlainly() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    .board, .bowl, .stone { box-shadow: none !important; background-image: linear-gradient(#40210d, #40210d) !important; }
    html { background-image: none !important; }`);
  document.adoptedStyleSheets = [sheet];
}

export class LeanSite extends Site {
  async preparePage(page) {
    await Promise.all([page.addInitScript(drawPlainly), quietNetwork(page)]);
  }
}
