// What the parts of the desk share: the event as last heard, and the secret that acts on it.
import { deviceChanged, realTime } from '../../app/device.js';
import { toast } from '../../app/notices.js';
import { Signal } from '../../app/signal.js';
import { t } from '../../app/text.js';
import { LiveEvent } from '../../event/live-event.js';
import { connection } from '../../net/session.js';
import { forgetEvening, hostedEvening, rememberEvening } from '../hosted.js';
import { request } from '../request.js';
import { explainToHost } from '../words.js';
import { afterTaps } from './after-taps.js';

/** @import { Desk, HostedEvent, Settings } from '../../event/types.js' */

export class Hosting {
  /** @type {Signal} Time to redraw. Never in the middle of a tap. */
  changed = new Signal();
  #key;

  /**
   * @param {string} code
   * @param {string} secret
   * @param {AbortSignal} until
   */
  constructor(code, secret, until) {
    this.code = code;
    this.until = until;
    this.#key = { secret };
    this.live = new LiveEvent(connection, code, this.#key, realTime, until);
    this.refresh = afterTaps(() => this.changed.emit(), until);
    this.live.changed.listen(() => {
      this.#keepSecret();
      this.refresh();
    }, until);
    // Another tab here may have replaced the secret.
    deviceChanged.listen(() => this.#use(hostedEvening(code)?.secret), until);
  }

  /** Only for the parts, which are not built until it has been heard. */
  get event() {
    return /** @type {HostedEvent} */ (this.live.event);
  }

  get desk() {
    return /** @type {Desk} */ (this.event.desk);
  }

  get secret() {
    return this.#key.secret;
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
    return request('host', { event: this.code, secret: this.secret, action, ...fields });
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

  /** Gives whether the new secret is here. */
  async replaceSecret() {
    const evening = { code: this.code, title: this.live.event?.title ?? '', secret: this.secret };
    rememberEvening({ ...evening, replacing: true });
    const answer = await this.request('replace_secret');
    if (answer.type !== 'error') {
      this.#key.secret = answer.host_secret;
      rememberEvening({ ...evening, secret: answer.host_secret });
      return true;
    }
    if (answer.code === 'not_host') forgetEvening(this.code);
    else toast(explainToHost(answer));
    this.refresh();
    return false;
  }

  /** @param {string | undefined} secret */
  #use(secret) {
    if (!secret || secret === this.secret) return;
    this.#key.secret = secret;
    this.live.problem = null;
    this.live.open();
  }

  /** Keeps the device's note of this evening true. */
  #keepSecret() {
    const { event, current, problem, closed } = this.live;
    const known = hostedEvening(this.code);
    if (known?.secret !== this.secret) return;
    const { code, title, secret, spare, replacing } = known;
    if (closed === 'deleted' || problem?.code === 'no_such_event') {
      forgetEvening(code);
    } else if (problem?.code === 'not_host' || problem?.code === 'bad_request') {
      if (spare) toast(t('key.stale'));
      if (spare) rememberEvening({ code, title, secret: spare });
      else if (replacing) this.replaceSecret();
      else forgetEvening(code);
    } else if (event && current && (spare || title !== event.title)) {
      rememberEvening({ code, title: event.title, secret, replacing });
    }
  }
}
