// A large event whose games end by resignation, so that a benchmark can reach its late rounds quickly.
import { within } from '../support/wait.js';
import { Screen } from './event-clients.js';

export class LargeEvent {
  /** Every screen asks for changes, as the web client does, unless `changes` is false. */
  static async open(server, settings, size, changes = true) {
    const desk = await new Screen().arrive(server, 'the desk');
    const { event, host_secret: secret } = await desk.ask({ type: 'create_event', title: 'Benchmark', ...settings });
    await desk.ask({ type: 'host', event, secret, action: 'open', changes });
    const wall = await new Screen().arrive(server, 'the wall');
    await wall.ask({ type: 'watch_event', event, changes });
    async function join(_, index) {
      const phone = await new Screen().arrive(server, `Guest ${String(index).padStart(4, '0')}`);
      await phone.ask({ type: 'join_event', event });
      await phone.ask({ type: 'open_event', event, changes });
      return phone;
    }
    const phones = await within(Promise.all(Array.from({ length: size }, join)), 'the guests to join');
    return Object.assign(new LargeEvent(), { event, secret, desk, wall, phones, isMixer: settings.format === 'mixer' });
  }

  host(action, fields, desk = this.desk) {
    return desk.ask({ type: 'host', event: this.event, secret: this.secret, action, ...fields });
  }

  /** Pairs everyone, and waits until they have all been told. */
  async pairEveryone(desk = this.desk) {
    const ready = (phone) => phone.ask({ type: 'guest', event: this.event, action: 'ready', again: true });
    if (this.isMixer && this.desk.view.round > 0) await Promise.all(this.phones.map(ready));
    else await this.host('start_round', {}, desk);
    await within(Promise.all(this.phones.map((phone) => phone.sees(({ you }) => you.table))), 'every guest’s call');
  }

  /** Has every guest sit down at once. Gives each table's two phones. */
  async seatEveryone() {
    const tables = new Map();
    async function sit(phone) {
      const { table } = phone.view.you;
      tables.set(table, [...(tables.get(table) ?? []), phone]);
      await phone.ask({ type: 'join', table });
    }
    await within(Promise.all(this.phones.map(sit)), 'every guest to sit down');
    return [...tables];
  }

  async startRound(desk) {
    await this.pairEveryone(desk);
    return this.seatEveryone();
  }

  /** Ends one table's game, and waits until both guests have the result. */
  async finish([table, phones]) {
    await phones[0].ask({ type: 'resign', table });
    for (const phone of phones) {
      await within(
        phone.sees(({ you }) => you.table !== table),
        'a result',
      );
      if (phone.view.you.history.at(-1).tables[0] !== table) throw new Error(`The game at ${table} was lost`);
      await phone.ask({ type: 'leave', table });
    }
  }

  finishAll(tables) {
    return Promise.all(tables.map((table) => this.finish(table)));
  }

  leave() {
    for (const screen of [this.desk, this.wall, ...this.phones]) screen.leave();
  }
}
