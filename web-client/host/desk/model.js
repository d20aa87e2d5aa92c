// What the parts of the desk share: the event as last heard, and the right to act on it.
import { deviceChanged, realTime } from '../../app/device.js';
import { toast } from '../../app/notices.js';
import { Signal } from '../../app/signal.js';
import { LiveEvent } from '../../event/live-event.js';
import { connection } from '../../net/session.js';
import { forgetEvening, hostedEvening, keepDesks, rememberEvening } from '../desk-secrets.js';
import { request } from '../request.js';
import { explainToHost } from '../words.js';
import { afterTaps } from './defer-during-taps.js';

/** @import { Desk, HostedEvent, Settings } from '../../event/types.js' */

export class Hosting {
  /** @type {Signal} Time to redraw. Never in the middle of a tap. */
  changed = new Signal();
  /** Whether a link was opened here that the server refused. */
  linkRefused = false;
  /** @type {{secret?: string}} Without a secret, the desk opens if it is the person's own. */
  #key;

  /**
   * @param {string} code
   * @param {AbortSignal} until
   */
  constructor(code, until) {
    this.code = code;
    this.until = until;
    this.#key = { secret: hostedEvening(code)?.secret };
    this.live = new LiveEvent(connection, code, this.#key, realTime, until);
    this.refresh = afterTaps(() => this.changed.emit(), until);
    this.live.changed.listen(() => {
      this.#keepSecret();
      this.refresh();
    }, until);
    deviceChanged.listen(() => this.#use(hostedEvening(code)?.secret), until);
    // Whoever replaced the secret may be this person, on another device.
    connection.received.listen(
      ({ event, reason }) => event === code && reason === 'replaced' && this.live.open(),
      until,
    );
  }

  /** Only for the parts, which are not built until it has been heard. */
  get event() {
    return /** @type {HostedEvent} */ (this.live.event);
  }

  get desk() {
    return /** @type {Desk} */ (this.event.desk);
  }

  /** @param {number | undefined} number */
  guest(number) {
    return this.desk.guests.find(({ guest }) => guest === number);
  }

  /** Undefined for one that ended long ago. @param {number | null} number */
  meeting(number) {
    return this.desk.meetings.find(({ meeting }) => meeting === number);
  }

  /** Gives the answer, which may be an `error`. @param {string} action */
  request(action, fields = {}) {
    return request('host', { event: this.code, secret: this.#key.secret, action, ...fields });
  }

  /** A refusal is explained to the host, and gives null. @param {string} action */
  async act(action, fields = {}) {
    const answer = await this.request(action, fields);
    if (answer.type !== 'error') return answer;
    toast(explainToHost(answer));
    return null;
  }

  /** @param {Partial<Settings>} change */
  configure(change) {
    return this.act('configure', change);
  }

  /** Gives whether the secret was replaced. */
  async replaceSecret() {
    const { secret } = this.#key;
    const evening = { code: this.code, title: this.live.event?.title ?? '' };
    if (secret) rememberEvening({ ...evening, secret, replacing: true });
    const answer = await this.request('replace_secret');
    if (answer.type !== 'error') {
      if (secret) rememberEvening({ ...evening, secret: answer.host_secret });
      return true;
    }
    if (answer.code === 'not_host') forgetEvening(this.code);
    else toast(explainToHost(answer));
    this.refresh();
    return false;
  }

  /** @param {string | undefined} secret */
  #use(secret) {
    if (secret === this.#key.secret) return;
    this.#key.secret = secret;
    this.live.problem = null;
    this.live.open();
  }

  /** Keeps the device's note of this evening true. */
  #keepSecret() {
    const { event, current, problem, closed } = this.live;
    const known = hostedEvening(this.code);
    if (!known || known.secret !== this.#key.secret) return;
    const { code, title, secret, spare, replacing } = known;
    if (closed === 'deleted') {
      forgetEvening(code);
    } else if (problem?.code === 'not_host' || problem?.code === 'bad_request') {
      this.linkRefused = true;
      if (spare) rememberEvening({ code, title, secret: spare });
      else if (replacing) this.replaceSecret();
      else forgetEvening(code);
    } else if (event && current) {
      rememberEvening({ code, title: event.title, secret, replacing });
      keepDesks();
    }
  }
}
