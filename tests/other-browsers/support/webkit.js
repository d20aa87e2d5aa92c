// Drives WebKitGTK, which is built from the same engine as Safari, through its WebDriver server.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { launch, temporaryFolder } from '../../support/server.js';
import { patienceMs, until, within } from '../../support/wait.js';

/** With its usual toolbar, the browser's window cannot be as narrow as a phone. */
const NARROW_TOOLBAR = '* { min-width: 0; margin: 0; padding: 0; border-width: 0; }';

/** A new home folder keeps the browser away from the settings and caches of whoever runs the tests. */
function makeHome() {
  const home = temporaryFolder();
  const settings = join(home, '.config', 'gtk-3.0');
  mkdirSync(settings, { recursive: true });
  writeFileSync(join(settings, 'gtk.css'), NARROW_TOOLBAR);
  return home;
}

export class WebKit {
  static title = 'WebKit';

  #home = makeHome();
  #proxyPort;
  /** What `close` must do, in the order in which things were started. */
  #cleanUps = [];

  constructor(proxyPort) {
    this.#proxyPort = proxyPort;
  }

  /** A driver runs only one session, so each device gets its own driver, browser and display. */
  async newDevice() {
    const driver = await this.#startSession(await this.#startDriver(await this.#startDisplay()));
    const toolbarHeight = await driver.executeScript('return outerHeight - innerHeight');
    const window = driver.manage().window();
    return {
      resize: ({ width, height }) => window.setRect({ width, height: height + toolbarHeight }),
      goto: (url) => driver.get(url),
      reload: () => driver.navigate().refresh(),
      evaluate: (script, argument) => driver.executeScript(script, argument),
      click: ({ x, y }) => driver.actions().move({ x, y, duration: 0 }).press().release().perform(),
      type: (text) => driver.actions().sendKeys(text).perform(),
      screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    };
  }

  async close() {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp();
  }

  /** Starts a program, and gives the first truthy result of `ready`, which is passed what the program has printed. */
  async #start(command, env, ready) {
    const output = { stdout: '', stderr: '' };
    const { child, ended } = launch(command, output, { env: { PATH: process.env.PATH, HOME: this.#home, ...env } });
    let failure = null;
    ended.then(
      () => (failure = `${command[0]} has ended:\n${output.stderr}`),
      (error) => (failure = `${command[0]} cannot run, so check that it is installed: ${error.message}`),
    );
    this.#cleanUps.push(async () => {
      child.kill();
      // This also waits for the program's children, since they hold its output open.
      if (!failure) await within(ended, `${command[0]} to end`);
    });
    return until(() => (failure ? assert.fail(failure) : ready(output.stdout)), `${command[0]} to start`);
  }

  /** WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number. */
  #startDisplay() {
    const command = ['Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1600x1200x24'];
    return this.#start(command, {}, (printed) => printed.endsWith('\n') && `:${printed.trim()}`);
  }

  async #startDriver(display) {
    const port = await findFreePort('127.0.0.1');
    const url = `http://127.0.0.1:${port}`;
    const env = {
      DISPLAY: display,
      LANG: 'C.UTF-8',
      XDG_RUNTIME_DIR: this.#home,
      // There is no graphics card, and drawing directly is much quicker than emulating one.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      // Where D-Bus is installed, the browser would otherwise start a bus that outlives it.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
      NO_AT_BRIDGE: '1',
    };
    const answers = () => fetch(`${url}/status`).catch(() => false);
    await this.#start(['WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`], env, answers);
    return url;
  }

  async #startSession(url) {
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {
      'webkitgtk:browserOptions': { args: ['--automation', `--proxy=http://127.0.0.1:${this.#proxyPort}`] },
      timeouts: { script: patienceMs, pageLoad: patienceMs },
    });
    await within(driver.getSession(), 'WebKit to start');
    this.#cleanUps.push(() => driver.quit().catch(() => {}));
    return driver;
  }
}
