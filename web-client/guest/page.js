// A guest's page at an event. Its main card always says what to do next.
import { deviceChanged, getSaved } from '../app/device.js';
import { button, closeSheet, el, redraw, setText } from '../app/dom.js';
import { announce, noticePage } from '../app/notices.js';
import { go, tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { loadGames, rulesInBrief } from '../games/load.js';
import { keepTicking } from '../event/ticker.js';
import { keepAwake } from '../event/wake-lock.js';
import { guestName, unavailableNotice, progressWithTime } from '../event/words.js';
import { confirmFirst } from '../app/confirm.js';
import { openSettings } from '../panels/settings.js';
import { readFragment } from './address-fragment.js';
import { Alerts } from './alerts.js';
import { askForPlace, requestNotice, stepWithoutPlace } from './ask-for-place.js';
import { hasBracket, openBracket } from './bracket-sheet.js';
import { doorIsOpen, doorStep, nameForm } from './join-form.js';
import { GuestModel } from './model.js';
import { ownResults } from './own-results.js';
import { actionButtons, lessonButton, rulesButton, countdownText, topicLine } from './elements.js';
import { nextStep } from './next-step.js';

/**
 * @import { Child } from '../app/dom.js'
 * @import { HostedEvent, You } from '../types.js'
 * @import { Step } from './next-step.js'
 */

/** @param {You | null} you */
const isTakingPart = (you) => ['waiting', 'called', 'playing', 'chatting', 'resting'].includes(you?.status ?? '');

/** @type {(step: Step) => Child[]} */
const stepElements = ({ mood, above, heading, across, text, caution, actions = [] }) => [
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

/** The list is filled when the game's words have loaded. @param {string} game */
function briefList(game) {
  const list = el('ol');
  loadGames(game).then(() => list.append(...rulesInBrief(game).map((rule) => el('li', {}, rule))));
  return list;
}

/** @type {(game: string, lesson: Child) => Child[]} */
const rulesElements = (game, lesson) => [
  el('h2', {}, t('guest.rules')),
  briefList(game),
  lesson,
  rulesButton(game, t('guest.rulesInPictures')),
];

/** @type {(model: GuestModel, you: You | null) => Child[]} */
function footerElements(model, you) {
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const link = (label, act) => button(label, act, 'text-button');
  const settings = link(t('settings.title'), () => openSettings({ atEvent: true }));
  if (!you || !isTakingPart(you)) return [el('a', { class: 'text-button', href: './' }, t('brand')), you && settings];
  const leave = () =>
    confirmFirst(t('guest.leave'), t(model.call ? 'guest.leaveGame' : 'guest.leaveWarning'), () => model.act('leave'));
  const rest = you.resting_next
    ? link(t('guest.stayOn'), () => model.act('ready'))
    : link(t('guest.rest'), () => model.act('rest'));
  // They may have joined as a stranger before they thought of asking.
  const thatsMe = !you.history.length && link(t('asking.open.place'), () => askForPlace(model.code));
  return [you.status !== 'resting' && rest, link(t('guest.leave'), leave), thatsMe, settings];
}

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showGuest(main, { code }, until) {
  const model = new GuestModel(code, until);
  const { live } = model;
  const alerts = new Alerts(model, until);
  const fragment = readFragment(model, until);

  const [title, progress, badge] = [el('h1', { dir: 'auto' }), el('p', 'quiet'), el('p', 'guest-badge')];
  const [notices, step, topic] = [el('div', 'guest-notices'), el('div', 'guest-step'), el('div', 'guest-panel')];
  const [results, rules] = [el('section', 'guest-panel guest-results'), el('section', 'guest-panel guest-rules')];
  const [form, footer] = [nameForm(model), el('div', 'guest-foot')];
  const lessonOffer = el('div', 'guest-offer');
  const thatsMe = button(t('asking.open.place'), () => askForPlace(code), 'text-button');
  const card = el('section', { class: 'guest-card', tabindex: '-1' }, step, form, thatsMe, lessonOffer);
  const bracket = button(t('guest.bracket'), () => openBracket(model));
  const page = el(
    'div',
    'guest',
    el('div', 'guest-head', title, progress),
    notices,
    card,
    bracket,
    badge,
    topic,
    results,
    rules,
    footer,
  );
  let lastAnnounced = '';
  let previousNews = '';
  /** @type {string | undefined} */
  let previousStatus;
  /** @type {AbortController | null} */
  let wakeLock = null;
  until.addEventListener('abort', () => wakeLock?.abort());
  /** Aborts when the guest is called, which closes any lesson that they have open. */
  let untilCalled = new AbortController();
  until.addEventListener('abort', () => untilCalled.abort());
  alerts.callChanged.listen(() => {
    untilCalled.abort();
    untilCalled = new AbortController();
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
    const placelessStep = you ? null : stepWithoutPlace(event);
    const next = you ? nextStep(model, event, you) : (placelessStep ?? doorStep(event));
    const typing = form.contains(document.activeElement);
    redraw(step, [next, you?.meeting?.meeting, you?.table], () => stepElements(next));
    card.dataset.mood = page.dataset.mood = next.mood;
    form.hidden = Boolean(you || placelessStep) || !doorIsOpen(event);
    thatsMe.hidden = Boolean(you || placelessStep || event.request);
    if (typing && form.hidden) card.focus({ preventScroll: true });
    const heading = next.across ? t('step.place', { table: next.heading, across: next.across }) : next.heading;
    const status = live.current ? alerts.headline || (you ? heading : event.title) : t('status.reconnecting');
    document.title = t('title', { status });
    const sentence = [heading, next.text].join('. ');
    if (lastAnnounced && sentence !== lastAnnounced) announce(sentence);
    lastAnnounced = sentence;
    // Scroll to the top when there is news, since the guest may be reading further down.
    const news = JSON.stringify([heading, next.mood, you?.resting_next, event.announcement]);
    if (news !== previousNews) scrollTo(0, 0);
    previousNews = news;
  }

  /** @type {(event: HostedEvent, you: You | null) => void} */
  function drawSections(event, you) {
    const { game, phase, title: name } = event;
    bracket.hidden = !hasBracket(event);
    const { call } = model;
    setText(title, name);
    const shownAs = isTakingPart(you) && you && { name: you.name, number: guestName({ guest: you.guest, name: '' }) };
    setText(
      badge,
      shownAs ? t(!you.name ? 'guest.nameless' : you.approved ? 'guest.badge' : 'guest.unapproved', shownAs) : '',
    );
    redraw(topic, [call?.meeting, call?.prompt], () => [call && topicLine(call.meeting, call.prompt)]);
    redraw(results, [you?.history, you?.points, you?.place, you?.status, event.final_round], () =>
      you ? ownResults(event, you) : [],
    );
    const showsRules = isTakingPart(you) && phase !== 'ended';
    // A newcomer is offered the lesson on the main card. Everyone else finds it under the rules.
    const lessonSlot =
      !showsRules || call ? null : getSaved('lessons').includes(game) || you?.history.length ? rules : lessonOffer;
    const lesson = () => lessonButton(game, () => untilCalled.signal);
    redraw(lessonOffer, lessonSlot === lessonOffer && game, () => [lessonSlot === lessonOffer && lesson()]);
    redraw(rules, [showsRules && game, lessonSlot === rules], () =>
      showsRules ? rulesElements(game, lessonSlot === rules && lesson()) : [],
    );
    redraw(
      footer,
      [Boolean(you), isTakingPart(you), you?.status === 'resting', you?.resting_next, you?.history.length],
      () => footerElements(model, you),
    );
  }

  function tick() {
    const { event } = live;
    if (!event || !page.isConnected) return;
    setText(progress, progressWithTime(event, countdownText(model)));
    drawStep(event, event.you);
  }

  function update() {
    const { event } = live;
    const { you } = model;
    /** @type {[string, string] | null} */
    const notice = unavailableNotice(live) ?? (fragment.usingPass ? [t('loading.event'), ''] : null);
    redraw(main, notice, () => [notice ? noticePage(...notice) : page]);
    // Keep the screen on while the guest waits, because a locked phone receives no call.
    const awaitsCall = !notice && (you?.status === 'waiting' || you?.status === 'called');
    if (awaitsCall && !wakeLock) keepAwake((wakeLock = new AbortController()).signal);
    if (!awaitsCall) {
      wakeLock?.abort();
      wakeLock = null;
    }
    if (notice || !event) return closeSheet();
    // The guest sat down and came back to this page. Now that their partner has sat down too, return to the table.
    if (previousStatus === 'called' && you?.status === 'playing' && you.table && !card.querySelector('[aria-busy]'))
      return go(tablePath(you.table));
    previousStatus = you?.status;
    drawNotices(event, you);
    drawSections(event, you);
    tick();
  }

  live.changed.listen(update, until);
  deviceChanged.listen(update, until);
  keepTicking(tick, until);
  update();
}
