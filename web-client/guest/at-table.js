// What an event adds to the page of one of its tables: a header, a conversation topic or the guest's standing, the
// cards before and after play, and the host's announcements.
import { getSaved, keepTicking } from '../app/device.js';
import { button, closeSheet, el, redraw, setText, symbolButton } from '../app/dom.js';
import { eventPath } from '../app/router.js';
import { joinWithDots, t, tryText } from '../app/text.js';
import { formatOf, isCompeting, textForFormat } from '../event/formats/index.js';
import { gameOfText, leadText } from '../event/match.js';
import { streakMark } from '../event/streak.js';
import { announceRulings } from '../event/rulings.js';
import { guestName, meetingSummary, tableName } from '../event/words.js';
import { load } from '../app/on-demand.js';
import { openSheet } from '../app/sheet.js';
import { resultSummary, reviewLink } from '../table/cards.js';
import { gameName, otherSeat } from '../table/words.js';
import { Alerts } from './alerts.js';
import { GuestModel, sidesOf } from './model.js';
import { actionButtons, breakAction, countdownText, hasTopic, rulesButton, topicLine } from './elements.js';
import { cautionFor, nextStep, skipActions } from './next-step.js';
import { showsStanding, standingPanel, standingText } from './standing.js';
import { WatchedTable } from './watched-table.js';

/**
 * @import { Child } from '../app/dom.js'
 * @import { EventTable } from '../types.js'
 * @import { Action } from './next-step.js'
 * @typedef {{heading: string, lines: (string | false | undefined)[], caution: string, actions: Action[]}} Card
 */

// A guest in a mixer may give up on a silent partner after this long. It matches the server's wait.
const DESERTED_AFTER_MS = 60_000;

/** A result stays on the screen for this long before the phone opens the next game by itself. */
const RESULT_MS = 4000;
/** A guest whose game opened by itself is warned after this long, well before the server gives up on their first move. */
const FIRST_MOVE_WARNING_MS = 15_000;

/** The announcement that the guest dismissed. It stays dismissed at their next table. */
let dismissedAnnouncement = '';

/** @typedef {OwnTable | WatchedTable} AtTable */

/**
 * Only the two guests for whom the table is reserved are told the door's code. They only watch a tablet's game here.
 * @param {import('../table/view.js').TableView} view
 */
export function attach(view) {
  const { event } = view.table;
  view.atEvent = new (event?.reserved && !event.tablet ? OwnTable : WatchedTable)(view);
  announceRulings(view);
}

class OwnTable {
  #view;
  #model;
  #alerts;
  #topicText = el('span');
  #bothHereAt = performance.now();
  #inPlayAt = performance.now();
  #noFirstMoveDueAt = performance.now();

  /** @param {import('../table/view.js').TableView} view */
  constructor(view) {
    const { until } = view;
    this.#view = view;
    const model = (this.#model = new GuestModel(this.#eventTable.event, until));
    this.#alerts = new Alerts(model, until);
    this.#alerts.callChanged.listen(() => model.carriesOn || model.goBack());

    const [game, time] = [el('span'), el('span', 'audience')];
    const back = el('a', { href: eventPath(model.code) }, tableName(this.#eventTable.number));
    this.header = el('div', 'table-head', el('h1', {}, back), el('p', 'quiet', game, time));
    this.topic = button('', () => this.#openTopic(), 'event-topic');
    this.topic.append(this.#topicText);

    const draw = () => {
      const { games, title, guests, wins } = this.#eventTable;
      const lead = leadText({ ...guests, wins }, model.you?.guest);
      setText(game, gameOfText(this.#eventTable.game, games) || title);
      const { phase, ends_in_ms } = model.live.event ?? {};
      const left = countdownText(model) || (phase === 'last_call' && ends_in_ms === 0 && t('phase.last_call'));
      setText(time, joinWithDots([view.table.status !== 'over' && lead, left]) || gameName(view.table.game));
      const meeting = this.#meeting;
      if (!meeting || (meeting.here.south && meeting.here.north)) this.#bothHereAt = performance.now();
      this.#drawTopic();
      if (!this.#owesFirstMove) this.#noFirstMoveDueAt = performance.now();
      if (view.table.status !== 'over' || view.animating) this.#inPlayAt = performance.now();
      else if (performance.now() - this.#inPlayAt > RESULT_MS) model.carryOn({ replace: true });
    };
    // If the event is deleted, go back to the guest's page, which explains that.
    model.live.changed.listen(() => (model.live.closed ? model.goBack() : view.changed.emit()), until);
    view.follow(draw);
    keepTicking(draw, until);
  }

  /** The strip under the board has the conversation topic, or else the guest's standing where that is always on show. */
  #drawTopic() {
    const [meeting, { you, live }] = [this.#meeting, this.#model];
    if (you && showsStanding(live.event)) {
      const [text, action] = [standingText(you), this.menuAction];
      const note = action && t(you.resting_next ? 'standing.pausing' : 'standing.pause');
      this.topic.hidden = !text && !note;
      redraw(this.#topicText, [text, you.streak, note], () => [
        el('span', 'event-standing', text, you.streak && streakMark(), note && el('strong', {}, note)),
      ]);
      return;
    }
    this.topic.hidden = live.event !== null && !hasTopic(live.event, meeting);
    redraw(this.#topicText, [meeting?.meeting, meeting?.prompt], () => (meeting ? [...this.#topic().childNodes] : []));
  }

  #openTopic() {
    const { event } = this.#model.live;
    openSheet(tableName(this.#eventTable.number), (closed) => {
      if (!event || !showsStanding(event)) return [this.#topic()];
      const [standing, action] = [standingPanel(this.#model), this.menuAction];
      keepTicking(standing.draw, closed);
      standing.draw();
      return [standing.element, hasTopic(event, this.#meeting) && this.#topic(), action && actionButtons([action])];
    });
  }

  /**
   * What the event adds to the table's menu: a way to pause, where the next game would come by itself.
   * @returns {Action | null}
   */
  get menuAction() {
    const { you, live } = this.#model;
    const playsOn = live.event?.phase !== 'last_call' && ['waiting', 'called', 'playing'].includes(you?.status ?? '');
    if (!showsStanding(live.event) || !playsOn) return null;
    const { label, act } = breakAction(this.#model);
    return { label, act: async () => (await act()) && closeSheet() };
  }

  get headline() {
    return this.#alerts.headline;
  }

  /** Everything that `card` depends on, as the key for `redraw`. */
  get cardFacts() {
    const { status, result, reason, event } = this.#view.table;
    return [
      this.#cardContent(),
      this.#whyStopped(),
      status,
      result,
      reason,
      event,
      this.#view.near,
      this.#teaches,
      this.#offersReview,
    ];
  }

  /**
   * The card that lies on the board before and after play.
   * @returns {Child[]}
   */
  card = () => {
    const { table } = this.#view;
    const { heading, lines, caution, actions } = this.#cardContent();
    const waiting = table.status === 'waiting';
    return [
      ...(waiting ? [el('h2', {}, heading)] : resultSummary(this.#view, this.#whyStopped())),
      ...lines.map((line) => line && el('p', {}, line)),
      caution && el('p', 'guest-caution', caution),
      actions.length > 0 && actionButtons(actions),
      waiting ? this.#teaches && this.#learnButton() : this.#reviewLink(),
    ];
  };

  /**
   * Says why the event stopped this game, which the table itself does not know. Gives '' unless the guest's own meeting
   * has the reason.
   */
  #whyStopped() {
    const [meeting, { you }, { event }] = [this.#meeting, this.#model, this.#model.live];
    if (this.#view.table.reason !== 'settled' || !meeting || !you || !event) return '';
    const { how, result, seated } = meeting;
    if (how !== 'forfeit' || !result || result === 'draw') return tryText(`stopped.${how}`);
    const { ours, partner } = sidesOf(meeting, you.guest);
    const cause = seated[otherSeat(result)] ? 'left' : 'absent';
    const key = /** @type {const} */ (`stopped.${cause}.${result === ours ? 'named' : 'you'}`);
    return textForFormat(event, key, { name: guestName(partner) });
  }

  get #owesFirstMove() {
    const { status, paused, you, position, history } = this.#view.table;
    const toMove = status === 'playing' && !paused && position.turn === you;
    return toMove && showsStanding(this.#model.live.event) && !history.some(({ by }) => by === you);
  }

  get #teaches() {
    const { event } = this.#model.live;
    return event !== null && !isCompeting(event);
  }

  #learnButton() {
    const { game } = this.#view.table;
    if (getSaved('lessons').includes(game)) return rulesButton(game, t('guest.rules'));
    const open = async () => (await load(import('../coach/while-waiting.js')))?.openLesson(this.#view);
    return button(t('guest.lesson', { game: gameName(game) }), open);
  }

  /** No review is offered between the games of a meeting, or while the next game may open by itself. */
  get #offersReview() {
    return this.#model.call?.meeting !== this.#eventTable.meeting && !this.menuAction;
  }

  /** A link to review the game. It opens a new tab, so that this one keeps following the evening. */
  #reviewLink() {
    const link = this.#offersReview && reviewLink(this.#view.table);
    return link && Object.assign(link, { target: '_blank', className: 'text-button' });
  }

  /**
   * What the event has to say in the strip over the board. It is shown when the game itself has nothing to ask.
   * @returns {import('../table/prompt.js').Prompt | null}
   */
  news() {
    const { status, you } = this.#view.table;
    const { meeting, guests, reserved } = this.#eventTable;
    const deserted = status === 'playing' && you && performance.now() - this.#bothHereAt > DESERTED_AFTER_MS;
    const { event } = this.#model.live;
    if (deserted && reserved && event && formatOf(event).casual) {
      const text = t('atTable.deserted', { name: guestName(guests[otherSeat(reserved)]) });
      const skip = () => this.#model.act('skip', { meeting });
      return { id: 'deserted', text, actions: () => [button(t('guest.skip'), skip, 'button main')] };
    }
    if (this.#owesFirstMove && performance.now() - this.#noFirstMoveDueAt > FIRST_MOVE_WARNING_MS)
      return { id: 'first move due', text: t('atTable.moveSoon'), actions: () => [] };
    const announcement = event?.announcement;
    const id = `${this.#model.code} ${announcement?.number}`;
    if (announcement && id !== dismissedAnnouncement) {
      const actions = () => [symbolButton('×', t('dismiss'), () => (dismissedAnnouncement = id))];
      return { id, text: t('guest.hostSays', { text: announcement.text }), actions };
    }
    if (!this.#view.dismissed.has('result')) return null;
    const [{ label, act }] = this.#nextActions();
    return { id: label, text: t('error.game_over'), actions: () => [button(label, act, 'button main')] };
  }

  /** The table's own record of which event, meeting and guests it belongs to. */
  get #eventTable() {
    return /** @type {EventTable} */ (this.#view.table.event);
  }

  /** This table's meeting, if it is or was the guest's own. */
  get #meeting() {
    const { you } = this.#model;
    return [you?.meeting, ...(you?.history ?? [])].find((each) => each?.meeting === this.#eventTable.meeting) ?? null;
  }

  #topic = () => topicLine(this.#eventTable.meeting, this.#meeting?.prompt);

  /** @returns {Card} */
  #cardContent = () => (this.#view.table.status === 'waiting' ? this.#beforePlay() : this.#afterPlay());

  /** @returns {Card} */
  #beforePlay = () => {
    const [model, meeting] = [this.#model, this.#meeting];
    const { guests, reserved } = this.#eventTable;
    const { event } = model.live;
    if (!reserved) {
      const names = { south: guestName(guests.south), north: guestName(guests.north) };
      return { heading: t('list.pair', names), lines: [t('atTable.notYet')], caution: '', actions: [] };
    }
    const name = guestName(guests[otherSeat(reserved)]);
    const caution = event && meeting ? cautionFor(event, meeting) : '';
    const skip = event && meeting ? skipActions(model, event, meeting) : [];
    if (!this.#view.table.you) {
      const sit = { label: t('guest.seated'), act: () => this.#view.ask('join'), main: true };
      const heading = t('step.place', {
        table: tableName(this.#eventTable.number),
        across: t('step.across', { name }),
      });
      return { heading, lines: [], caution, actions: [sit, ...skip] };
    }
    const partnerIsOffline = meeting && event?.you && !meeting.here[sidesOf(meeting, event.you.guest).theirs];
    const key = partnerIsOffline ? 'step.seated.unreached' : 'atTable.begins';
    const line = event ? textForFormat(event, key, { name }) : t(key, { name });
    return { heading: t('atTable.waiting', { name }), lines: [line], caution, actions: skip };
  };

  /** @returns {Card} */
  #afterPlay = () => {
    const meeting = this.#meeting;
    const { you, live } = this.#model;
    const card = { heading: '', lines: [], caution: '', actions: this.#nextActions() };
    if (!you || !meeting || !live.event) return card;
    if (meeting.status !== 'over') {
      const lead = leadText(meeting, you.guest);
      const lines = [lead && t('match.overall', { summary: lead }), t('pair.swap')];
      return { ...card, lines, caution: cautionFor(live.event, meeting) };
    }
    // The game's own result is not always the meeting's.
    const resultMayDiffer = this.#eventTable.games > 1 || meeting.how === 'host' || meeting.how === 'time_up';
    const summary = meetingSummary(meeting, you.guest);
    const overall = resultMayDiffer && t(live.event.best_of ? 'match.overall' : 'atTable.overall', { summary });
    if (showsStanding(live.event)) return { ...card, lines: [overall, this.#whatComesNext()] };
    const caution = this.#isChatting() && live.event.phase === 'last_call' ? t('guest.lastCall') : '';
    return { ...card, lines: [overall, this.#isChatting() && t('atTable.noHurry')], caution };
  };

  /** Says what happens now, in an evening that goes from game to game. */
  #whatComesNext() {
    const { you, call, live, carriesOn } = this.#model;
    if (!you || !live.event) return '';
    if (call) return carriesOn ? t('atTable.next', { name: guestName(sidesOf(call, you.guest).partner) }) : '';
    if (live.event.phase === 'ended') return t('phase.ended');
    const { heading, text } = nextStep(this.#model, live.event, you);
    return you.status === 'resting' ? text : heading;
  }

  #isChatting = () => {
    const { you } = this.#model;
    return you?.status === 'chatting' && you.history[you.history.length - 1]?.meeting === this.#eventTable.meeting;
  };

  /** @returns {Action[]} What the guest can do after the game, the likeliest first. */
  #nextActions = () => {
    const model = this.#model;
    const back = { label: t('guest.back'), act: () => model.goBack() };
    const sit = () => model.sit({ replace: true });
    if (model.call?.meeting === this.#eventTable.meeting && model.you?.table !== this.#view.table.table)
      return [{ label: t('pair.start', { number: model.call.game }), act: sit, main: true }];
    if (model.carriesOn) return [{ label: t('atTable.playNow'), act: sit, main: true }];
    const { event } = model.live;
    if (event && showsStanding(event) && !model.call) {
      const resume = { label: textForFormat(event, 'guest.return'), act: () => model.act('ready'), main: true };
      const action = model.you?.status === 'resting' && event.phase !== 'ended' ? resume : this.menuAction;
      if (action) return [action, { ...back, minor: true }];
    }
    if (!this.#isChatting()) return [{ ...back, main: true }];
    const ready = async () => (await model.act('ready')) && model.goBack();
    return [{ label: t('guest.ready'), act: ready, main: true }, back];
  };
}
