// The sections under the main card on a guest's page: their name, the table's topic, their results, the rules in brief,
// and the links to the evening's club and for taking a break or leaving.
import { getSaved } from '../app/device.js';
import { button, el, redraw, setText } from '../app/dom.js';
import { t } from '../app/text.js';
import { clubPath } from '../club/address.js';
import { loadGames, rulesInBrief } from '../games/load.js';
import { isCompeting } from '../event/formats/index.js';
import { guestName } from '../event/words.js';
import { confirmFirst } from '../app/confirm.js';
import { offerButtons, shouldOffer } from '../notify/offer.js';
import { openSettings } from '../panels/settings.js';
import { askForPlace } from './ask-for-place.js';
import { hasBracket, openBracket } from './bracket-sheet.js';
import { pausesFromCard } from './next-step.js';
import { ownResults } from './own-results.js';
import { breakAction, hasTopic, lessonButton, rulesButton, topicLine } from './elements.js';

/**
 * @import { Child } from '../app/dom.js'
 * @import { HostedEvent, You } from '../types.js'
 * @import { GuestModel } from './model.js'
 */

/** @param {You | null} you */
const isTakingPart = (you) => ['waiting', 'called', 'playing', 'chatting', 'resting'].includes(you?.status ?? '');

/**
 * Tells the guest under what name the others see them.
 * @param {You} you
 */
function badgeText({ guest, name, approved }) {
  const key = !name ? 'guest.nameless' : approved ? 'guest.badge' : 'guest.unapproved';
  return t(key, { name, number: guestName({ guest, name: '' }) });
}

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

/** @param {import('../types.js').ClubOfEvent} club */
const clubLink = ({ club, name }) =>
  el('a', { href: clubPath(club) }, el('strong', { dir: 'auto' }, name), el('span', 'quiet', t('guest.club')));

/** @type {(model: GuestModel, you: You | null) => Child[]} */
function footerElements(model, you) {
  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const link = (label, act) => button(label, act, 'text-button');
  const settings = link(t('settings.title'), () => openSettings({ atEvent: true }));
  if (!you || !isTakingPart(you)) return [el('a', { class: 'text-button', href: './' }, t('brand')), you && settings];
  const leave = () =>
    confirmFirst(t('guest.leave'), t(model.call ? 'guest.leaveGame' : 'guest.leaveWarning'), () => model.act('leave'));
  const { label, act } = breakAction(model);
  // A guest who lost their place may have joined as someone new before thinking to ask for it.
  const thatsMe = !you.history.length && link(t('asking.open.place'), () => askForPlace(model.code));
  const { event } = model.live;
  const rules = event && isCompeting(event) && rulesButton(event.game, t('guest.lookUpRules'), 'text-button');
  const rest = you.status !== 'resting' && !(event && pausesFromCard(event, you)) && link(label, act);
  return [rest, link(t('guest.leave'), leave), thatsMe, rules, settings];
}

/**
 * `lessonOffer` is filled here too, but the page puts it on the main card.
 * @param {GuestModel} model
 * @param {() => AbortSignal} untilCalled Gives a signal that aborts when the guest is called to a table.
 */
export function guestSections(model, untilCalled) {
  const bracket = button(t('guest.bracket'), () => openBracket(model));
  const [badge, topic, footer] = [el('p', 'guest-badge'), el('div', 'guest-panel'), el('div', 'guest-foot')];
  const [results, rules] = [el('section', 'guest-panel guest-results'), el('section', 'guest-panel guest-rules')];
  const club = el('div', 'guest-panel guest-club');
  const [lessonOffer, notifyOffer] = [el('div', 'guest-offer'), el('div', 'guest-panel guest-notify')];

  /** @param {HostedEvent} event */
  function draw(event) {
    const [{ game, you }, { call }] = [event, model];
    const takingPart = isTakingPart(you);
    bracket.hidden = !hasBracket(event);
    setText(badge, you && takingPart ? badgeText(you) : '');
    redraw(topic, [call?.meeting, call?.prompt], () => [
      call && hasTopic(event, call) && topicLine(call.meeting, call.prompt),
    ]);
    redraw(results, [you?.history, you?.points, you?.place, you?.status, event.final_round], () =>
      you ? ownResults(event, you) : [],
    );

    // A newcomer is offered the lesson on the main card. Everyone else finds it under the rules.
    const playsOn = takingPart && event.phase !== 'ended';
    const showsRules = playsOn && !isCompeting(event);
    const offersLesson = showsRules && !call;
    const onCard = offersLesson && !getSaved('lessons').includes(game) && !you?.history.length;
    const underRules = offersLesson && !onCard;
    const lesson = () => lessonButton(game, untilCalled);
    redraw(lessonOffer, onCard && game, () => [onCard && lesson()]);
    redraw(rules, [showsRules && game, underRules], () =>
      showsRules ? rulesElements(game, underRules && lesson()) : [],
    );

    const offersNotifying = playsOn && !call && shouldOffer();
    redraw(notifyOffer, offersNotifying, () =>
      offersNotifying ? [el('p', {}, t('notify.offer.guest')), ...offerButtons()] : [],
    );

    redraw(club, [event.club, Boolean(call)], () => [!call && event.club && clubLink(event.club)]);

    const footerFacts = [Boolean(you), takingPart, you?.status, you?.resting_next, you?.history.length];
    redraw(footer, [footerFacts, isCompeting(event), event.format], () => footerElements(model, you));
  }
  return { elements: [bracket, badge, notifyOffer, topic, results, rules, club, footer], lessonOffer, draw };
}
