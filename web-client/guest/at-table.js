// What an event adds to one of its tables: the guest keeps following it, and is led on when the game is over.
import { getSaved } from '../app/device.js';
import { button, el, redraw, setText, symbolButton } from '../app/dom.js';
import { eventPath } from '../app/router.js';
import { t, tryText } from '../app/text.js';
import { formatOf } from '../event/formats/index.js';
import { keepTicking } from '../event/ticker.js';
import { guestName, summaryOf, tableName } from '../event/words.js';
import { load } from '../app/on-demand.js';
import { openSheet } from '../app/sheet.js';
import { resultSummary, reviewLink } from '../table/cards.js';
import { gameName, otherSeat } from '../table/words.js';
import { Alerts } from './alerts.js';
import { Evening, sidesOf } from './model.js';
import { actionButtons, rulesButton, timeWords, topicOf } from './elements.js';
import { cautionFor, skipping } from './next-step.js';

/**
 * @import { Child } from '../app/dom.js'
 * @import { EventTable } from '../event/types.js'
 * @import { Action } from './next-step.js'
 * @typedef {{heading: string, lines: (string | false | undefined)[], caution: string, actions: Action[]}} Card
 */

// As long as the server waits before it lets a guest in a mixer give up on a silent partner.
const DESERTED_AFTER_MS = 60_000;

/** The announcement that they have put away, which stays away at their next table. */
let putAway = '';

export class AtTable {
  #view;
  #evening;
  #alerts;
  #topicText = el('span');
  #bothHereAt = performance.now();

  /** @param {import('../table/view.js').TableView} view */
  constructor(view) {
    const { until } = view;
    this.#view = view;
    const evening = (this.#evening = new Evening(this.#place.event, until));
    this.#alerts = new Alerts(evening, until);
    this.#alerts.callChanged.listen(() => evening.goBack());

    const [game, time] = [el('span'), el('span', 'audience')];
    const back = el('a', { href: eventPath(evening.code) }, tableName(this.#place.number));
    this.header = el('div', 'table-head', el('h1', {}, back), el('p', 'quiet', game, time));
    this.topic = button('', () => openSheet(tableName(this.#place.number), () => [this.#topic()]), 'event-topic');
    this.topic.append(this.#topicText);

    const draw = () => {
      const { games, title, reserved } = this.#place;
      setText(game, games === 2 ? t('pair.game', { number: this.#place.game }) : title);
      setText(time, timeWords(evening) || gameName(view.table.game));
      const meeting = this.#meeting;
      if (!meeting || (meeting.here.south && meeting.here.north)) this.#bothHereAt = performance.now();
      this.topic.hidden = !reserved;
      redraw(this.#topicText, [meeting?.meeting, meeting?.prompt], () =>
        meeting ? [...this.#topic().childNodes] : [],
      );
    };
    // The guest's page says what has become of an evening that is gone.
    evening.live.changed.listen(() => (evening.live.closed ? evening.goBack() : view.changed.emit()), until);
    view.follow(draw);
    keepTicking(draw, until);
  }

  get headline() {
    return this.#alerts.headline;
  }

  /** What `card` depends on. */
  get cardFacts() {
    const { status, result, reason, event } = this.#view.table;
    return [this.#cardWords(), this.#whyStopped(), status, result, reason, event, this.#view.near];
  }

  /**
   * The card that lies on the board before and after play.
   * @returns {Child[]}
   */
  card = () => {
    const { table } = this.#view;
    const { heading, lines, caution, actions } = this.#cardWords();
    const waiting = table.status === 'waiting';
    return [
      ...(waiting ? [el('h2', {}, heading)] : resultSummary(this.#view, this.#whyStopped())),
      ...lines.map((line) => line && el('p', {}, line)),
      caution && el('p', 'guest-caution', caution),
      actions.length > 0 && actionButtons(actions),
      waiting ? this.#place.reserved && this.#wayToLearn() : this.#wayToReview(),
    ];
  };

  /** The table knows only that the event ended its game. Gives '' unless this guest's meeting says why. */
  #whyStopped() {
    const [meeting, { you }] = [this.#meeting, this.#evening];
    if (this.#view.table.reason !== 'settled' || !meeting || !you) return '';
    const { how, result, seated } = meeting;
    if (how !== 'forfeit' || !result || result === 'draw') return tryText(`stopped.${how}`);
    const { ours, partner } = sidesOf(meeting, you.guest);
    const cause = seated[otherSeat(result)] ? 'left' : 'absent';
    return result === ours ? t(`stopped.${cause}.named`, { name: guestName(partner) }) : t(`stopped.${cause}.you`);
  }

  #wayToLearn() {
    const { game } = this.#view.table;
    if (getSaved('lessons').includes(game)) return rulesButton(game, t('guest.rules'));
    const open = async () => (await load(import('../coach/while-waiting.js')))?.lesson(this.#view);
    return button(t('guest.lesson', { game: gameName(game) }), open);
  }

  /** In a new tab, so that this one goes on following the evening. Not between the two games of a meeting. */
  #wayToReview() {
    const link = this.#evening.call?.meeting !== this.#place.meeting && reviewLink(this.#view.table);
    return link && Object.assign(link, { target: '_blank', className: 'text-button' });
  }

  /**
   * For the strip over the board, when the game itself has nothing to ask.
   * @returns {import('../table/prompt.js').Prompt | null}
   */
  news() {
    const { status, you } = this.#view.table;
    const { meeting, guests, reserved } = this.#place;
    const deserted = status === 'playing' && you && performance.now() - this.#bothHereAt > DESERTED_AFTER_MS;
    const { event } = this.#evening.live;
    if (deserted && reserved && event && formatOf(event).casual) {
      const text = t('atTable.deserted', { name: guestName(guests[otherSeat(reserved)]) });
      const skip = () => this.#evening.act('skip', { meeting });
      return { id: 'deserted', text, actions: () => [button(t('guest.skip'), skip, 'button main')] };
    }
    const announcement = event?.announcement;
    const id = `${this.#evening.code} ${announcement?.number}`;
    if (announcement && id !== putAway) {
      const actions = () => [symbolButton('×', t('dismiss'), () => (putAway = id))];
      return { id, text: t('guest.hostSays', { text: announcement.text }), actions };
    }
    if (!this.#view.dismissed.has('result')) return null;
    const [{ label, act }] = this.#waysOn();
    return { id: label, text: t('error.game_over'), actions: () => [button(label, act, 'button main')] };
  }

  get #place() {
    return /** @type {EventTable} */ (this.#view.table.event);
  }

  /** This table's meeting, if it is or was the guest's own. */
  get #meeting() {
    const { you } = this.#evening;
    return [you?.meeting, ...(you?.history ?? [])].find((each) => each?.meeting === this.#place.meeting) ?? null;
  }

  #topic = () => topicOf(this.#place.meeting, this.#meeting?.prompt);

  /** @returns {Card} */
  #cardWords = () => (this.#view.table.status === 'waiting' ? this.#beforePlay() : this.#afterPlay());

  /** @returns {Card} */
  #beforePlay = () => {
    const [evening, meeting] = [this.#evening, this.#meeting];
    const { guests, reserved } = this.#place;
    const { event } = evening.live;
    if (!reserved) {
      const names = { south: guestName(guests.south), north: guestName(guests.north) };
      return { heading: t('list.pair', names), lines: [t('atTable.notYet')], caution: '', actions: [] };
    }
    const name = guestName(guests[otherSeat(reserved)]);
    const caution = event && meeting ? cautionFor(event, meeting) : '';
    const skip = event && meeting ? skipping(evening, event, meeting) : [];
    if (!this.#view.table.you) {
      const sit = { label: t('guest.seated'), act: () => this.#view.ask('join'), main: true };
      const heading = t('step.place', { table: tableName(this.#place.number), across: t('step.across', { name }) });
      return { heading, lines: [], caution, actions: [sit, ...skip] };
    }
    const unreached = meeting && event?.you && !meeting.here[sidesOf(meeting, event.you.guest).theirs];
    const line = t(unreached ? 'step.seated.unreached' : 'atTable.begins', { name });
    return { heading: t('atTable.waiting', { name }), lines: [line], caution, actions: skip };
  };

  /** @returns {Card} */
  #afterPlay = () => {
    const meeting = this.#meeting;
    const { you, live } = this.#evening;
    const card = { heading: '', lines: [], caution: '', actions: this.#waysOn() };
    if (!you || !meeting || !live.event) return card;
    if (meeting.status !== 'over')
      return { ...card, lines: [t('pair.swap')], caution: cautionFor(live.event, meeting) };
    // The game's own result is not always the meeting's.
    const differs = this.#place.games === 2 || meeting.how === 'host' || meeting.how === 'time_up';
    const overall = differs && t('atTable.overall', { summary: summaryOf(meeting, you.guest) });
    const caution = this.#isChatting() && live.event.phase === 'last_call' ? t('guest.lastCall') : '';
    return { ...card, lines: [overall, this.#isChatting() && t('atTable.noHurry')], caution };
  };

  #isChatting = () => {
    const { you } = this.#evening;
    return you?.status === 'chatting' && you.history[you.history.length - 1]?.meeting === this.#place.meeting;
  };

  /** @returns {Action[]} The most likely first. */
  #waysOn = () => {
    const evening = this.#evening;
    const back = { label: t('guest.back'), act: () => evening.goBack() };
    if (evening.call?.meeting === this.#place.meeting && evening.you?.table !== this.#view.table.table)
      return [{ label: t('pair.start'), act: () => evening.sit({ replace: true }), main: true }];
    if (!this.#isChatting()) return [{ ...back, main: true }];
    const ready = async () => (await evening.act('ready')) && evening.goBack();
    return [{ label: t('guest.ready'), act: ready, main: true }, back];
  };
}
