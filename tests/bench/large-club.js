// A club with a long history, which is quick to make: its members have no phones, and the host gives every result.
import { seededRandom } from '../support/seeded-random.js';
import { Screen } from './event-clients.js';

export class LargeClub {
  /** Each evening so far: its `event`, its `game`, and its `meetings` as `{meeting, south, north, result}`. */
  evenings = [];
  #random = seededRandom(1);

  /** `members` is how many people there are to invite. */
  static async open(server, members) {
    const club = new LargeClub();
    club.names = Array.from({ length: members }, (_, index) => `Member ${String(index).padStart(4, '0')}`);
    club.desk = await new Screen().arrive(server, 'the desk');
    const { event, host_secret: secret } = await club.desk.ask({ type: 'create_event', title: 'Benchmark' });
    club.secret = secret;
    const founded = await club.host(event, 'run_again');
    for (const unused of [event, founded.event]) await club.host(unused, 'delete');
    return Object.assign(club, { code: founded.club });
  }

  host(event, action, fields) {
    return this.desk.ask({ type: 'host', event, secret: this.secret, action, ...fields });
  }

  /** Picks `count` members at random, apart from `certain`, who are always among them. */
  invite(count, certain = []) {
    const invited = new Set(certain);
    while (invited.size < count) invited.add(this.names[this.#random(this.names.length)]);
    return [...invited];
  }

  /** Holds an evening of rounds for an even number of members, from start to end. */
  async hold(settings, names) {
    const { event } = await this.host(this.code, 'run_again', settings);
    const host = (action, fields) => this.host(event, action, fields);
    await host('open', { changes: true });
    const known = new Map((await host('list_members')).members.map(({ name, member }) => [name, member]));
    await Promise.all(names.map((name) => host('add_guest', { name })));
    await Promise.all(names.map((name, at) => host('recognise', { guest: at + 1, member: known.get(name) ?? null })));

    const meetings = [];
    let view;
    do {
      const round = (await host('start_round')).desk.meetings.filter(({ status }) => status !== 'over');
      const results = round.map(({ meeting, south, north }) => ({
        meeting,
        south: south.name,
        north: north.name,
        result: this.#resultOf(south.name, north.name),
      }));
      view = (await Promise.all(results.map(({ meeting, result }) => host('settle', { meeting, result })))).at(-1);
      meetings.push(...results);
    } while (view.phase !== 'ended');
    await this.desk.ask({ type: 'leave_event', event });
    this.evenings.push({ event, game: view.game, meetings });
  }

  // Members who come earlier in the list are stronger, so that the ratings spread out.
  #resultOf(south, north) {
    const lead = (this.names.indexOf(north) - this.names.indexOf(south)) / this.names.length;
    if (this.#random(10) === 0) return 'draw';
    return this.#random(1000) < 1000 / (1 + 10 ** (-2 * lead)) ? 'south' : 'north';
  }
}
