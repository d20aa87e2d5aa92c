// A running server, and the pages that visit it in one engine.
import assert from 'node:assert/strict';
import { HOST } from '../../browser/support/browser.js';
import { startServer } from '../../support/server.js';
import { PAGE_SCRIPT } from './page-script.js';
import { Page } from './page.js';
import { startProxy } from './proxy.js';

export class Site {
  #pages = [];

  /** `Engine` is `WebKit` or `Firefox`. Everything ends with the test `t`, unless that is null. */
  static async open(t, Engine) {
    const site = new Site();
    t?.after(() => site.close());
    site.server = await startServer(null, { flags: ['--allow-host', HOST] });
    const host = `${HOST}:${site.server.port}`;
    site.url = `http://${host}/`;
    site.proxy = await startProxy(site.server, host, PAGE_SCRIPT);
    site.browser = new Engine(site.proxy.port);
    return site;
  }

  /** A new person's page, with storage of its own. `screen` is a name in `SCREENS`. */
  async visitor(path = '', screen = 'phone') {
    const page = new Page(await this.browser.newDevice(), this.browser.constructor.title);
    this.#pages.push(page);
    await page.resize(screen);
    await page.goto(new URL(path, this.url).href);
    return page;
  }

  /** What the server says of the table that a link leads to. */
  async tableAt(link) {
    const code = /\/t\/(\w+)/.exec(link)[1];
    return (await fetch(`${this.server.url}/api/tables/${code}`)).json();
  }

  /** Fails if any page threw or broke its content security policy. */
  async close() {
    try {
      const faults = await Promise.all(this.#pages.map((page) => page.faults()));
      assert.deepEqual(faults.flat(), []);
    } finally {
      this.proxy?.close();
      await this.browser?.close();
      await this.server?.dispose();
    }
  }
}
