// Drives the system's own Firefox. Playwright's "moz-firefox" channel speaks WebDriver BiDi, and so needs neither
// geckodriver nor Playwright's patched build of the browser.
import { firefox } from 'playwright-core';
import { findProgram } from '../../support/find-program.js';
import { temporaryFolder } from '../../support/server.js';
import { patienceMs } from '../../support/wait.js';

/** Playwright turns off updates and telemetry. Whatever Firefox still tries to fetch, the proxy refuses. */
const preferences = (proxyPort) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  // Spare processes, started in case they are needed, would only cost time.
  'dom.ipc.processPrelaunch.enabled': false,
});

export class Firefox {
  static title = 'Firefox';

  #launched;

  constructor(proxyPort) {
    const home = temporaryFolder();
    this.#launched = firefox.launch({
      channel: 'moz-firefox',
      executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
      firefoxUserPrefs: preferences(proxyPort),
      env: {
        PATH: process.env.PATH,
        HOME: home,
        XDG_RUNTIME_DIR: home,
        LANG: 'C.UTF-8',
        DBUS_SESSION_BUS_ADDRESS: 'disabled:',
        DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
      },
      timeout: patienceMs,
    });
  }

  /** Each device is a browser context, which has its own storage and cookies. */
  async newDevice() {
    const page = await (await this.#launched).newPage();
    page.setDefaultTimeout(patienceMs);
    return {
      resize: (size) => page.setViewportSize(size),
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script, argument) => page.evaluate(script, argument),
      click: ({ x, y }) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      screenshot: () => page.screenshot(),
    };
  }

  async close() {
    await (await this.#launched).close();
  }
}
