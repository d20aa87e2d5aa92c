// Runs an event over the protocol. It holds a client for the host's desk, and a client with a `number` for each guest.
import assert from 'node:assert/strict';
import { arrive } from './client.js';
import { playOn } from './game.js';

export class Evening {
  /** The guests' clients, in order of arrival. */
  guests = [];

  /** Makes an event with these settings, and has a guest of each name join it. */
  static async create(server, settings = {}, names = []) {
    const desk = await arrive(server);
    const { event, host_secret: secret } = await desk.request('create_event', { title: 'Thursday', ...settings });
    const evening = Object.assign(new Evening(), { server, desk, event, secret });
    for (const name of names) await evening.admit(name);
    return evening;
  }

  async admit(name) {
    const guest = await arrive(this.server, { name });
    guest.number = (await guest.request('join_event', { event: this.event })).you.guest;
    this.guests.push(guest);
    return guest;
  }

  /** Has someone join on a phone that the server knows, under `name` or the one that they have. */
  async readmit({ token }, name) {
    const guest = await arrive(this.server, { token });
    guest.number = (await guest.request('join_event', { event: this.event, name })).you.guest;
    this.guests.push(guest);
    return guest;
  }

  /** Runs it again, and gives the new evening. Both then have a `club`, which takes a host's actions as they do. */
  async runAgain(fields) {
    const { event, club } = await this.host('run_again', fields);
    const atSameDesk = (code) =>
      Object.assign(new Evening(), { server: this.server, desk: this.desk, event: code, secret: this.secret });
    this.club ??= atSameDesk(club);
    return Object.assign(atSameDesk(event), { club: this.club });
  }

  guest(number) {
    return this.guests.find((guest) => guest.number === number);
  }

  async openWall() {
    const wall = await arrive(this.server);
    await wall.request('watch_event', { event: this.event });
    return wall;
  }

  /** Brings the host and the guests back on new connections to `server`, as after a restart. */
  async comeBack(server) {
    this.server = server;
    this.desk = await arrive(server, { token: this.desk.token });
    for (const [index, { token, number }] of this.guests.entries()) {
      const guest = Object.assign(await arrive(server, { token }), { number });
      assert.equal((await guest.request('open_event', { event: this.event })).you.guest, number);
      this.guests[index] = guest;
    }
  }

  /** Takes a host's action and gives its answer, which may be an error. */
  askHost(action, fields) {
    return this.desk.ask('host', { event: this.event, secret: this.secret, action, ...fields });
  }

  /** Takes a host's action. Fails on an error. */
  host(action, fields) {
    return this.desk.request('host', { event: this.event, secret: this.secret, action, ...fields });
  }

  /** Takes a guest's action. Fails on an error. */
  act(guest, action, fields) {
    return guest.request('guest', { event: this.event, action, ...fields });
  }

  /** The meetings that are not over, as the desk has them now. */
  async openMeetings() {
    return (await this.host('open')).desk.meetings.filter(({ status }) => status !== 'over');
  }

  /** The event's record, from its JSON export. */
  async record() {
    return JSON.parse((await this.host('export', { file: 'json' })).text);
  }

  /** Seats a meeting's guests at the table of its `game`, 1 or 2, and gives a game for `sow` and `playOn`. */
  async sitDown({ meeting, south, north }, game = 1) {
    const seated = {};
    for (const guest of [south, north].map((side) => this.guest(side.guest))) {
      const isCalled = ({ you }) => you.meeting?.meeting === meeting && you.meeting.game === game && you.table;
      seated.table = (await guest.latest('event', isCalled)).you.table;
      seated.state = await guest.request('join', { table: seated.table });
      seated[seated.state.you] = guest;
    }
    assert.equal(seated.state.status, 'playing');
    return seated;
  }

  /** Waits until both guests have heard that a meeting is over, and gives it as it ended. */
  async whenOver({ meeting, south, north }) {
    const inHistory = ({ you }) => you.history.find((past) => past.meeting === meeting);
    const views = await Promise.all([south, north].map(({ guest }) => this.guest(guest).latest('event', inHistory)));
    return inHistory(views[0]);
  }

  /** Plays a meeting of one game to its last stone, and gives it as it ended. */
  async playOut(meeting) {
    await playOn(await this.sitDown(meeting));
    return this.whenOver(meeting);
  }

  /**
   * Makes the guest who arrived later resign, so that the standings follow the order of arrival. Gives the meeting as
   * it ended.
   */
  async concede(meeting) {
    const { south, north, table } = await this.sitDown(meeting);
    await (south.number > north.number ? south : north).request('resign', { table });
    return this.whenOver(meeting);
  }

  /** Starts a round, and has the host give each meeting the result that `resultOf` chooses. Gives the meetings. */
  async settleRound(resultOf) {
    const meetings = (await this.host('start_round')).desk.meetings.filter(({ status }) => status !== 'over');
    const settled = meetings.map((meeting) => ({ ...meeting, result: resultOf(meeting) }));
    await Promise.all(settled.map(({ meeting, result }) => this.host('settle', { meeting, result })));
    return settled;
  }

  /** Starts a round and concedes each of its meetings. Gives them as they ended. */
  async concedeRound() {
    await this.host('start_round');
    return Promise.all((await this.openMeetings()).map((meeting) => this.concede(meeting)));
  }
}
