// Launches Chromium, and opens pages on a test server with it.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { findProgram } from '../../support/find-program.js';
import { startServer } from '../../support/server.js';
import { patienceMs } from '../../support/wait.js';
import { timeTaps } from './tap-times.js';

// An `import` would first have Node scan Playwright's 3 MB for its exports, in every test file.
const { chromium } = createRequire(import.meta.url)('playwright-core');

/** A host name that is not a secure context, like a laptop's on a café's wifi. Chromium maps it to loopback. */
export const HOST = 'cafe.test';

export const SCREENS = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 664 },
  sideways: { width: 664, height: 320 },
  desk: { width: 1440, height: 900 },
};

/** Prefers the headless shell, which is the same engine but does less work for each page. */
const findChromium = () =>
  findProgram('CHROMIUM', ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']);

/** `flags` are further flags for Chromium, and `withoutFlags` are those of Playwright's own to leave out. */
export const launchBrowser = ({ flags = [], withoutFlags = [] } = {}) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      ...flags,
    ],
    ignoreDefaultArgs: withoutFlags,
  });

/** Runs in the page. It records every toast, because a busy machine can miss the few seconds for which one shows. */
function recordToasts() {
  window.toasts = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target.className === 'toasts') window.toasts.push(...[...addedNodes].map((toast) => toast.textContent));
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. With the usual 10 ms buffer, every open page would keep a fortieth of a core busy with silence. */
function useLongAudioBuffer() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ latencyHint: 1 });
    }
  };
}

/** Fills the device's storage as the page first loads. Playwright's `storageState` starts a renderer just for that. */
async function fillStorage(page, kept) {
  const script = await page.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`pitstone.${key}`, JSON.stringify(value));
  }, Object.entries(kept));
  // It fails only if the page has closed.
  page.once('domcontentloaded', () => script.dispose().catch(() => {}));
}

/** A running server, and the browser pages that visit it. */
export class Site {
  #contexts = [];
  #faults = [];

  constructor(browser, server) {
    this.browser = browser;
    this.server = server;
    this.url = `http://${HOST}:${server.port}/`;
  }

  /** Everything ends with the test `t`, which fails if any page threw or broke its content security policy. */
  static async open(t, browser, { flags = [], ...options } = {}) {
    const server = await startServer(null, { flags: ['--allow-host', HOST, ...flags], ...options });
    const site = new this(browser, server);
    t?.after(() => site.close());
    return site;
  }

  /**
   * A new person's page, opened at `path` unless that is null. `kept` is what their device remembers. Moves are instant
   * and the device is dark, unless `reducedMotion` and `colorScheme` say otherwise. Other options go to Playwright.
   */
  async visitor(path = '', { screen = 'phone', kept = {}, url = this.url, ...options } = {}) {
    const context = await this.browser.newContext({
      viewport: SCREENS[screen],
      hasTouch: true,
      isMobile: screen !== 'desk',
      reducedMotion: 'reduce',
      colorScheme: 'dark',
      ...options,
    });
    this.#contexts.push(context);
    context.setDefaultTimeout(patienceMs);
    context.on('weberror', (fault) => this.#faults.push(fault.error().stack || String(fault.error())));
    context.on('console', (line) => /Content Security Policy/.test(line.text()) && this.#faults.push(line.text()));
    await context.addInitScript(recordToasts);
    await context.addInitScript(timeTaps);
    await context.addInitScript(useLongAudioBuffer);
    const page = await context.newPage();
    await this.preparePage(page);
    await fillStorage(page, kept);
    if (path !== null) await page.goto(new URL(path, url).href);
    return page;
  }

  /** A subclass may set up each visitor's page here, before its first load. */
  async preparePage() {}

  /** A page that takes over one seat of a game from `startGame`. */
  async seated(game, seat, options = {}) {
    await game[seat].request('leave', { table: game.table });
    const page = await this.visitor(`t/${game.table}`, {
      ...options,
      kept: { token: game[seat].token, ...options.kept },
    });
    await page.locator('.stone').first().waitFor();
    return page;
  }

  async close() {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.server.dispose();
    assert.deepEqual(this.#faults, []);
  }
}
