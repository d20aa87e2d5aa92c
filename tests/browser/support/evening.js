// Runs an event over the protocol, so that a test needs a browser only for the pages that it is about.
import { arrive } from '../../support/client.js';
import { until } from '../../support/wait.js';

/** A guest without a page. */
class Guest {
  constructor(client, event) {
    Object.assign(this, { client, event });
  }

  get you() {
    return this.client.received.findLast(({ type }) => type === 'event').you;
  }

  act(action, fields) {
    return this.client.request('guest', { event: this.event, action, ...fields });
  }

  /** Waits to be called, and sits down. Gives the meeting. */
  async sit() {
    await until(() => this.you.status === 'called', 'a call');
    const { meeting, table } = this.you;
    await (meeting.board ? this.act('seated', { meeting: meeting.meeting }) : this.client.request('join', { table }));
    return meeting;
  }
}

export class Evening {
  static async open(site, settings) {
    const desk = await arrive(site.server);
    const { event, host_secret: secret } = await desk.request('create_event', { title: 'Thursday', ...settings });
    return Object.assign(new Evening(), { site, desk, event, secret, path: `e/${event}` });
  }

  /** The desk connects again if the server has been restarted. */
  async host(action, fields) {
    if (this.desk.closeCode !== null) this.desk = await arrive(this.site.server);
    return this.desk.request('host', { event: this.event, secret: this.secret, action, ...fields });
  }

  async guest(name) {
    const client = await arrive(this.site.server, { name });
    await client.request('join_event', { event: this.event });
    return new Guest(client, this.event);
  }

  /** Admits guests with these names, in this order. */
  async guests(names) {
    const guests = [];
    for (const name of names) guests.push(await this.guest(name));
    return guests;
  }

  /** Admits a guest, and opens their page. */
  async phone(name, options) {
    const { client } = await this.guest(name);
    const page = await this.site.visitor(this.path, { ...options, kept: { token: client.token } });
    await page.locator('.guest-card').waitFor();
    await client.close();
    return page;
  }

  async wall(options) {
    const viewport = { width: 1280, height: 720 };
    const page = await this.site.visitor(`${this.path}/wall`, { screen: 'desk', viewport, ...options });
    await page.locator('.wall').waitFor();
    return page;
  }
}
