// The state that the desk's panels and sheets share: the latest view of the event, and the requests that the host can
// make.
import { deviceChanged, realTime } from '../../app/device.js';
import { toast } from '../../app/notices.js';
import { openSheet } from '../../app/sheet.js';
import { Signal } from '../../app/signal.js';
import { LiveEvent } from '../../event/live-event.js';
import { isRefusal } from '../../net/connection.js';
import { connection } from '../../net/session.js';
import { claimDesks, forgetDesk, replaceSavedSecret, savedDesk, saveDesk } from '../desk-secrets.js';
import { request } from '../request.js';
import { explainToHost } from '../words.js';
import { deferDuringTaps } from './defer-during-taps.js';

/** @import { ActionFields, Desk, Fields, HostAction, HostAnswer, HostedEvent, Refusal, Settings } from '../../types.js' */

export class DeskModel {
  /**
   * Emitted when the desk should redraw, but never in the middle of a tap.
   * @type {Signal}
   */
  changed = new Signal();
  /** Whether the server refused the secret in a link that was opened on this device. */
  linkRefused = false;
  /**
   * Without a secret, the server opens the desk only if it belongs to this person.
   * @type {{secret?: string}}
   */
  #credentials;

  /**
   * @param {string} code
   * @param {AbortSignal} until
   */
  constructor(code, until) {
    this.code = code;
    this.until = until;
    this.#credentials = { secret: savedDesk(code)?.secret };
    this.live = new LiveEvent(connection, code, this.#credentials, realTime, until);
    this.refresh = deferDuringTaps(() => this.changed.emit(), until);
    this.live.changed.listen(() => {
      this.#updateSavedSecret();
      this.refresh();
    }, until);
    deviceChanged.listen(() => this.#switchSecret(savedDesk(code)?.secret), until);
    // The secret may have been replaced by this same person on another device, so try to open the desk again.
    connection.received.listen(
      (message) =>
        message.type === 'event_closed' && message.event === code && message.reason === 'replaced' && this.live.open(),
      until,
    );
  }

  /** Panels and sheets are built only after the event has arrived, so for them it is never null. */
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

  /**
   * Gives undefined for a meeting that ended long ago, since the desk is sent only recent ones.
   * @param {number | null} number
   */
  meeting(number) {
    return this.desk.meetings.find(({ meeting }) => meeting === number);
  }

  /**
   * Sends a host's action and gives its answer, which may be an `error`.
   * @template {HostAction} Action
   * @param {Action} action
   * @param {ActionFields<Action>} [fields]
   */
  request(action, fields) {
    const all = /** @type {Fields<'host'>} */ ({
      event: this.code,
      secret: this.#credentials.secret,
      action,
      ...fields,
    });
    return /** @type {Promise<HostAnswer<Action> | Refusal>} */ (request('host', all));
  }

  /**
   * Sends a host's action and gives its answer. If it is refused, this tells the host why and gives null.
   * @template {HostAction} Action
   * @param {Action} action
   * @param {ActionFields<Action>} [fields]
   */
  async act(action, fields) {
    const answer = await this.request(action, fields);
    if (!isRefusal(answer)) return answer;
    toast(explainToHost(answer));
    return null;
  }

  /** @param {Partial<Settings>} change */
  configure(change) {
    return this.act('configure', change);
  }

  /**
   * Opens a sheet, and calls `draw` now and after each change until it closes. `children` are what `draw` fills.
   * @param {string} title
   * @param {() => void} draw
   * @param {import('../../app/dom.js').Child[]} children
   * @param {(closed: AbortSignal) => void} [onOpen]
   */
  openLiveSheet(title, draw, children, onOpen) {
    openSheet(title, (closed) => {
      onOpen?.(closed);
      this.changed.listen(draw, closed);
      draw();
      return children;
    });
  }

  /** Asks for a new secret, which ends every earlier link. Gives whether that worked. */
  async replaceSecret() {
    const { secret } = this.#credentials;
    const evening = { code: this.code, title: this.live.event?.title ?? '' };
    if (secret) saveDesk({ ...evening, secret, replacing: true });
    const answer = await this.request('replace_secret');
    if (answer.type !== 'error') {
      if (secret && answer.host_secret) replaceSavedSecret(secret, answer.host_secret);
      return true;
    }
    if (answer.code === 'not_host') forgetDesk(this.code);
    else toast(explainToHost(answer));
    this.refresh();
    return false;
  }

  /** @param {string | undefined} secret */
  #switchSecret(secret) {
    if (secret === this.#credentials.secret) return;
    this.#credentials.secret = secret;
    this.live.problem = null;
    this.live.open();
  }

  /** Updates the secret saved on this device, according to whether the server has accepted it. */
  #updateSavedSecret() {
    const { event, current, problem, closed } = this.live;
    const saved = savedDesk(this.code);
    if (!saved || saved.secret !== this.#credentials.secret) return;
    const { code, title, secret, spare, replacing } = saved;
    if (closed === 'deleted') {
      forgetDesk(code);
    } else if (problem?.code === 'not_host' || problem?.code === 'bad_request') {
      this.linkRefused = true;
      if (spare) saveDesk({ code, title, secret: spare });
      else if (replacing) this.replaceSecret();
      else forgetDesk(code);
    } else if (event && current) {
      saveDesk({ code, title: event.title, secret, replacing });
      claimDesks();
    }
  }
}
