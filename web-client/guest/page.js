// A guest's page. Its one card always says what to do next.
import { deviceChanged, getSaved } from '../app/device.js';
import { button, closeSheet, el, redraw, setText } from '../app/dom.js';
import { announce, explain, noticePage } from '../app/notices.js';
import { go, tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { rulesInBrief } from '../event/prompts.js';
import { keepTicking } from '../event/ticker.js';
import { keepAwake } from '../event/wake-lock.js';
import { guestName, obstacleTo, progressAnd } from '../event/words.js';
import { connection } from '../net/session.js';
import { confirmFirst } from '../app/confirm.js';
import { openSettings } from '../panels/settings.js';
import { Alerts } from './alerts.js';
import { askForPlace, requestNotice, stepWithoutPlace } from './ask-for-place.js';
import { hasBracket, openBracket } from './bracket-sheet.js';
import { doorIsOpen, doorStep, nameForm } from './join-form.js';
import { Evening } from './model.js';
import { keepsake } from './own-results.js';
import { actionButtons, lessonButton, rulesButton, timeWords, topicOf } from './elements.js';
import { nextStep } from './next-step.js';

/**
 * @import { Child } from '../app/dom.js'
 * @import { HostedEvent, You } from '../event/types.js'
 * @import { Step } from './next-step.js'
 */

/** @param {You | null} you */
const isTakingPart = (you) => ['waiting', 'called', 'playing', 'chatting', 'resting'].includes(you?.status ?? '');

/** @type {(step: Step) => Child[]} */
const stepParts = ({ mood, above, heading, across, text, caution, actions = [] }) => [
  !across &&
    el(
      'div',
      `guest-stones ${mood}`,
      ...[0, 3, 4, 1].map((colour) => el('span', `stone colour-${colour} shape-${colour % 3}`)),
    ),
  above && el('p', 'guest-above', above),
  el('h2', across ? 'guest-table' : {}, heading),
  across && el('p', 'guest-across', across),
  text && el('p', { class: 'guest-text', dir: 'auto' }, text),
  caution && el('p', 'guest-caution', caution),
  actions.length > 0 && actionButtons(actions),
];

/** @type {(game: string, lesson: Child) => Child[]} */
const rulesParts = (game, lesson) => [
  el('h2', {}, t('guest.rules')),
  el('ol', {}, ...rulesInBrief(game).map((rule) => el('li', {}, rule))),
  lesson,
  rulesButton(game, t('guest.rulesInPictures')),
];

/** @type {(evening: Evening, you: You | null) => Child[]} */
function footParts(evening, you) {
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const link = (label, act) => button(label, act, 'text-button');
  const settings = link(t('settings.title'), () => openSettings({ atEvent: true }));
  if (!you || !isTakingPart(you)) return [el('a', { class: 'text-button', href: './' }, t('brand')), you && settings];
  const leave = () =>
    confirmFirst(t('guest.leave'), t(evening.call ? 'guest.leaveGame' : 'guest.leaveWarning'), () =>
      evening.act('leave'),
    );
  const rest = you.resting_next
    ? link(t('guest.stayOn'), () => evening.act('ready'))
    : link(t('guest.rest'), () => evening.act('rest'));
  // They may have joined as a stranger before they thought of asking.
  const thatsMe = !you.history.length && link(t('asking.open.place'), () => askForPlace(evening.code));
  return [you.status !== 'resting' && rest, link(t('guest.leave'), leave), thatsMe, settings];
}

/**
 * Acts on a `#pass=` or `#test` in the address, and takes it out of there.
 * @param {Evening} evening
 * @param {AbortSignal} until
 */
function readFragment({ code, live }, until) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const pass = fragment.get('pass');
  const reading = { usingPass: Boolean(pass), badPass: '', tested: false };
  if (!pass && !fragment.has('test')) return reading;
  history.replaceState(history.state, '', location.pathname);
  async function send() {
    const answer = await (pass
      ? connection.request('join_event', { event: code, pass })
      : connection.request('open_event', { event: code, test: true }));
    if (until.aborted) return;
    if (answer.code === 'offline') return void send();
    const refusal = answer.type === 'error' ? explain({ code: answer.code, reason: answer.reason }) : '';
    Object.assign(reading, { usingPass: false, badPass: pass ? refusal : '', tested: !pass && !refusal });
    live.changed.emit();
  }
  send();
  return reading;
}

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showGuest(main, { code }, until) {
  const evening = new Evening(code, until);
  const { live } = evening;
  const alerts = new Alerts(evening, until);
  const fragment = readFragment(evening, until);

  const [title, progress, badge] = [el('h1', { dir: 'auto' }), el('p', 'quiet'), el('p', 'guest-badge')];
  const [notices, step, topic] = [el('div', 'guest-notices'), el('div', 'guest-step'), el('div', 'guest-panel')];
  const [record, rules] = [el('section', 'guest-panel guest-record'), el('section', 'guest-panel guest-rules')];
  const [form, foot] = [nameForm(evening), el('div', 'guest-foot')];
  const offer = el('div', 'guest-offer');
  const thatsMe = button(t('asking.open.place'), () => askForPlace(code), 'text-button');
  const card = el('section', { class: 'guest-card', tabindex: '-1' }, step, form, thatsMe, offer);
  const bracket = button(t('guest.bracket'), () => openBracket(evening));
  const page = el(
    'div',
    'guest',
    el('div', 'guest-head', title, progress),
    notices,
    card,
    bracket,
    badge,
    topic,
    record,
    rules,
    foot,
  );
  let spoken = '';
  let newsBefore = '';
  /** @type {string | undefined} */
  let statusBefore;
  /** @type {AbortController | null} */
  let awake = null;
  until.addEventListener('abort', () => awake?.abort());
  let uncalled = new AbortController();
  until.addEventListener('abort', () => uncalled.abort());
  alerts.callChanged.listen(() => {
    uncalled.abort();
    uncalled = new AbortController();
    closeSheet();
  });
  form.addEventListener('submit', () => (fragment.tested = false));

  /** @type {(event: HostedEvent, you: You | null) => void} */
  function drawNotices(event, you) {
    const { announcement } = event;
    const lines = [
      !live.current && ['trouble', t('status.reconnecting'), t('guest.reconnecting')],
      fragment.tested && ['good', t('door.works'), t('door.works.text')],
      fragment.badPass && !you && ['trouble', t('door.badPass'), fragment.badPass],
      requestNotice(event),
      announcement && ['', t('guest.announcement'), announcement.text],
      you?.resting_next && ['', t('guest.restingNext'), ''],
    ];
    redraw(notices, lines, () =>
      lines.map(
        (line) => line && el('p', `guest-notice ${line[0]}`, el('strong', {}, line[1]), ' ', el('bdi', {}, line[2])),
      ),
    );
  }

  /** @type {(event: HostedEvent, you: You | null) => void} */
  function drawStep(event, you) {
    const instead = you ? null : stepWithoutPlace(event);
    const next = you ? nextStep(evening, event, you) : (instead ?? doorStep(event));
    const typing = form.contains(document.activeElement);
    redraw(step, [next, you?.meeting?.meeting, you?.table], () => stepParts(next));
    card.dataset.mood = page.dataset.mood = next.mood;
    form.hidden = Boolean(you || instead) || !doorIsOpen(event);
    thatsMe.hidden = Boolean(you || instead || event.request);
    if (typing && form.hidden) card.focus({ preventScroll: true });
    const heading = next.across ? t('step.place', { table: next.heading, across: next.across }) : next.heading;
    const status = live.current ? alerts.headline || (you ? heading : event.title) : t('status.reconnecting');
    document.title = t('title', { status });
    const sentence = [heading, next.text].join('. ');
    if (spoken && sentence !== spoken) announce(sentence);
    spoken = sentence;
    // They may be reading further down, or have tapped something there.
    const news = JSON.stringify([heading, next.mood, you?.resting_next, event.announcement]);
    if (news !== newsBefore) scrollTo(0, 0);
    newsBefore = news;
  }

  /** @type {(event: HostedEvent, you: You | null) => void} */
  function drawTheRest(event, you) {
    const { game, phase, title: name } = event;
    bracket.hidden = !hasBracket(event);
    const { call } = evening;
    setText(title, name);
    const shownAs = isTakingPart(you) && you && { name: you.name, number: guestName({ guest: you.guest, name: '' }) };
    setText(
      badge,
      shownAs ? t(!you.name ? 'guest.nameless' : you.approved ? 'guest.badge' : 'guest.unapproved', shownAs) : '',
    );
    redraw(topic, [call?.meeting, call?.prompt], () => [call && topicOf(call.meeting, call.prompt)]);
    redraw(record, [you?.history, you?.points, you?.place, you?.status, event.final_round], () =>
      you ? keepsake(event, you) : [],
    );
    const learning = isTakingPart(you) && phase !== 'ended';
    // A newcomer is offered the lesson on the card itself, and anyone else under the rules.
    const place = !learning || call ? null : getSaved('lessons').includes(game) || you?.history.length ? rules : offer;
    const lesson = () => lessonButton(game, () => uncalled.signal);
    redraw(offer, place === offer && game, () => [place === offer && lesson()]);
    redraw(rules, [learning && game, place === rules], () =>
      learning ? rulesParts(game, place === rules && lesson()) : [],
    );
    redraw(
      foot,
      [Boolean(you), isTakingPart(you), you?.status === 'resting', you?.resting_next, you?.history.length],
      () => footParts(evening, you),
    );
  }

  function tick() {
    const { event } = live;
    if (!event || !page.isConnected) return;
    setText(progress, progressAnd(event, timeWords(evening)));
    drawStep(event, event.you);
  }

  function update() {
    const { event } = live;
    const { you } = evening;
    /** @type {[string, string] | null} */
    const words = obstacleTo(live) ?? (fragment.usingPass ? [t('loading.event'), ''] : null);
    redraw(main, words, () => [words ? noticePage(...words) : page]);
    // A phone that has locked itself hears no call.
    const listening = !words && (you?.status === 'waiting' || you?.status === 'called');
    if (listening && !awake) keepAwake((awake = new AbortController()).signal);
    if (!listening) {
      awake?.abort();
      awake = null;
    }
    if (words || !event) return closeSheet();
    // They sat down and stepped back to this page, and now their partner has sat down too.
    if (statusBefore === 'called' && you?.status === 'playing' && you.table && !card.querySelector('[aria-busy]'))
      return go(tablePath(you.table));
    statusBefore = you?.status;
    drawNotices(event, you);
    drawTheRest(event, you);
    tick();
  }

  live.changed.listen(update, until);
  deviceChanged.listen(update, until);
  keepTicking(tick, until);
  update();
}
