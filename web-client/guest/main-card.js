// The main card on a guest's page. It shows their next step, or the form for joining. It also puts that step in the
// tab's title, and reads it out to screen readers.
import { button, el, redraw } from '../app/dom.js';
import { announce } from '../app/notices.js';
import { t } from '../app/text.js';
import { canBeWatched, watchPath } from '../event/watch-link.js';
import { askForPlace, stepWithoutPlace } from './ask-for-place.js';
import { doorIsOpen, doorStep, nameForm } from './join-form.js';
import { actionButtons } from './elements.js';
import { nextStep } from './next-step.js';

/** @import { HostedEvent } from '../types.js' @import { Step } from './next-step.js' */

/** @type {(step: Step) => import('../app/dom.js').Child[]} */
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

/**
 * The label of the link to the watching page or the recap, or '' if there is none to offer.
 * @param {HostedEvent} event
 */
function watchLabel(event) {
  if (!canBeWatched(event)) return '';
  if (event.phase === 'ended') return t('guest.recap');
  if (!event.you) return event.doors_open ? t('door.watch') : '';
  return event.phase === 'gathering' ? '' : t('guest.watch');
}

/**
 * @param {import('./model.js').GuestModel} model
 * @param {HTMLElement} lessonOffer It goes at the foot of the card.
 */
export function mainCard(model, lessonOffer) {
  const [step, form] = [el('div', 'guest-step'), nameForm(model)];
  const thatsMe = button(t('asking.open.place'), () => askForPlace(model.code), 'text-button');
  const watchOffer = el('div', 'guest-watch');
  const element = el('section', { class: 'guest-card', tabindex: '-1' }, step, form, watchOffer, thatsMe, lessonOffer);
  let lastAnnounced = '';
  let previousNews = '';

  /**
   * Gives the step's mood. `headline`, if there is one, takes the step's place in the tab's title.
   * @type {(event: HostedEvent, headline: string) => Step['mood']}
   */
  function draw(event, headline) {
    const { you } = event;
    const placelessStep = you ? null : stepWithoutPlace(event);
    const next = you ? nextStep(model, event, you) : (placelessStep ?? doorStep(event));
    const typing = form.contains(document.activeElement);
    redraw(step, [next, you?.meeting?.meeting, you?.table], () => stepElements(next));
    element.dataset.mood = next.mood;
    form.hidden = Boolean(you || placelessStep) || !doorIsOpen(event);
    thatsMe.hidden = Boolean(you || placelessStep || event.request) || (!event.doors_open && event.phase !== 'ended');
    const watching = !model.call && you?.status !== 'removed' && watchLabel(event);
    // It is the main thing to do for someone who has nothing else to do, or to wait for.
    const style = next.mood === 'rest' && !next.actions && form.hidden ? 'button main' : 'button';
    redraw(watchOffer, [watching, style], () => [
      watching && el('a', { class: style, href: watchPath(event.watch) }, watching),
    ]);
    if (typing && form.hidden) element.focus({ preventScroll: true });
    const heading = next.across ? t('step.place', { table: next.heading, across: next.across }) : next.heading;
    const status = model.live.current ? headline || (you ? heading : event.title) : t('status.reconnecting');
    document.title = t('title', { status });
    const sentence = [heading, next.text].join('. ');
    if (lastAnnounced && sentence !== lastAnnounced) announce(sentence);
    lastAnnounced = sentence;
    // Scroll to the top when there is news, since the guest may be reading further down.
    const news = JSON.stringify([heading, next.mood, you?.resting_next, event.announcement]);
    if (news !== previousNews) scrollTo(0, 0);
    previousNews = news;
    return next.mood;
  }
  return { element, draw };
}
