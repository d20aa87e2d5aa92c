// The cards that lie on the board before and after play.
import { kept } from '../app/device.js';
import { button, el, redraw, sheetIsOpen, symbolButton } from '../app/dom.js';
import { nameField } from '../app/fields.js';
import { go, tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { load } from '../net/session.js';
import { tableLink } from './share-link.js';
import { bothRemain, clockName, ending, gameName, nameOf, scoreOf, seriesLine, standing } from './words.js';

/**
 * @import { Child } from '../app/dom.js'
 * @import { Visit } from './visit.js'
 */

/** @param {Visit} visit */
const terms = ({ table }) => [gameName(table.game), table.clock ? clockName(table.clock) : t('clock.none')].join(' · ');

/** @type {(visit: Visit, offer: 'lesson' | 'bot') => HTMLElement} */
const offerButton = (visit, offer) =>
  button(t(`offers.${offer}`), async () => (await load(import('../coach/offers.js')))?.[offer](visit), 'text-button');

/** @param {Visit} visit */
const lessonOffer = (visit) => !kept('lessons').includes(visit.table.game) && offerButton(visit, 'lesson');

/** @type {(visit: Visit) => Child[]} */
function seatCard(visit) {
  const { table } = visit;
  const host = table.seats.south ?? table.seats.north;
  const name = nameField();
  const sit = () => Promise.all([name.save(), visit.ask('join')]);
  name.element.addEventListener('keyup', ({ key }) => key === 'Enter' && sit());
  return [
    el('h2', {}, host?.name ? t('seat.invited', { name: host.name }) : t('seat.offered')),
    el('p', 'quiet', terms(visit)),
    name.element,
    el(
      'div',
      'actions',
      button(t('action.sit'), sit, 'button main'),
      button(t('action.watch'), () => visit.dismiss('seat')),
    ),
    el('div', 'asides', lessonOffer(visit)),
  ];
}

/** @type {(visit: Visit) => Child[]} */
function waitingCard(visit) {
  const { table } = visit;
  const cancel = async () => (await visit.ask('abort')) && go('', { replace: true });
  const meanwhile = el('div', 'asides', lessonOffer(visit), offerButton(visit, 'bot'));
  if (table.opponent === 'anyone') {
    return [
      el('h2', {}, t('waiting.anyone')),
      el('p', 'quiet', terms(visit)),
      el('p', {}, t('waiting.stay')),
      visit.otherSeeker,
      nameField().element,
      button(t('action.stopLooking'), cancel),
      meanwhile,
    ];
  }
  return [el('h2', {}, t('waiting.friend')), tableLink(table), nameField().element, meanwhile];
}

/** @type {(visit: Visit, why?: string) => Child[]} `why` replaces the table's own reason. */
export function outcome(visit, why = '') {
  const { table } = visit;
  const score = scoreOf(table);
  return [
    symbolButton('×', t('action.seeBoard'), () => visit.dismiss('result')),
    el('h2', {}, standing(table, null)),
    score && el('p', 'score', score),
    el('p', 'quiet', why || ending(table)),
  ];
}

/** @param {import('../types.js').Table} table */
export const reviewLink = ({ table, ply }) =>
  ply > 0 && el('a', { class: 'button', href: `${tablePath(table)}/review` }, t('action.review'));

/** @type {(visit: Visit) => Child[]} */
function resultCard(visit) {
  const { table } = visit;
  const { series, rematch, you } = table;
  const [offer] = table.offers;
  const asked = offer && offer.by !== you;
  const what = { what: 'rematch' };
  const home = el('a', { class: 'button', href: './' }, t('action.home'));
  /** @type {Child[]} */
  let actions = [home];
  if (rematch) {
    actions = [el('a', { class: 'button main', href: tablePath(rematch, !you) }, t('action.toRematch')), home];
  } else if (you && asked) {
    actions = [
      button(t('action.accept'), () => visit.ask('accept', what), 'button main'),
      button(t('action.decline'), () => visit.ask('decline', what)),
    ];
  } else if (you && offer) {
    actions = [button(t('action.withdraw'), () => visit.ask('decline', what)), home];
  } else if (you && table.opponent === 'anyone' && table.reason === 'aborted') {
    const lookAgain = async () => (await load(import('./seeking.js')))?.seek(visit, table);
    actions = [button(t('action.lookAgain'), lookAgain, 'button main'), home];
  } else if (you && bothRemain(table)) {
    actions = [button(t('action.rematch'), () => visit.ask('offer', what), 'button main'), home];
  }
  return [
    ...outcome(visit),
    series && el('p', 'quiet', seriesLine(table, series)),
    offer &&
      el(
        'p',
        { role: 'status' },
        asked ? t('offer.rematch.named', { name: nameOf(table, offer.by) }) : t('offer.rematch.you'),
      ),
    el('div', 'actions', ...actions),
    reviewLink(table),
    visit.coach?.otherLevels(),
  ];
}

/** @param {Visit} visit @param {typeof seatCard} [passCard] */
function chooseCard({ table, route, dismissed, reviewing, animating, hosted, offeredSeat }, passCard) {
  const resultIsDue = table.status === 'over' && reviewing === null && !animating && !dismissed.has('result');
  if (hosted) return table.status === 'waiting' || resultIsDue ? hosted.card : null;
  if (route.pass && !table.you) return passCard ?? null;
  if (table.status === 'waiting' && table.you) return waitingCard;
  if (offeredSeat) return seatCard;
  return resultIsDue ? resultCard : null;
}

/** @param {Visit} visit */
export function cardHolder(visit) {
  const element = el('section', { class: 'card', tabindex: '-1' });
  /** @type {ReturnType<typeof chooseCard>} */
  let shown = null;
  /** @type {typeof seatCard | undefined} */
  let passCard;
  if (visit.route.pass) {
    load(import('./pass-card.js')).then((loaded) => {
      passCard = loaded?.passCard;
      visit.changed.emit();
    });
  }

  function draw() {
    const card = chooseCard(visit, passCard);
    const { offers, rematch, series, seats, you } = visit.table;
    // The other cards hold a field that someone may be typing in.
    const facts = card === resultCard && [offers, rematch, series, seats, you, !visit.coach];
    redraw(element, [card?.name, facts, card && visit.hosted?.cardFacts], () => card?.(visit) ?? []);
    const hadFocus = element.contains(document.activeElement);
    element.hidden = !card;
    if (card && card !== shown && !sheetIsOpen() && !document.activeElement?.closest('.panel')) element.focus();
    if (!card && hadFocus) element.closest('main')?.focus();
    shown = card;
  }
  return { element, draw };
}
