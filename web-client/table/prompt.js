// A strip at the top for whatever needs an answer during play. It never covers the board or a clock.
import { button, el, redraw, setText, symbolButton } from '../app/dom.js';
import { announce } from '../app/notices.js';
import { t } from '../app/text.js';
import { load } from '../net/session.js';
import { nameOf, other } from './words.js';

/**
 * @import { Visit } from './visit.js'
 * @typedef {{id: string, text: string, actions: () => HTMLElement[]}} Prompt
 */

// Someone who only reloads their page is back before this.
const AWAY_FOR_MS = 3000;

/** @type {(visit: Visit, awayMs: number) => Prompt | null} */
function choosePrompt(visit, awayMs) {
  const { table, live, dismissed } = visit;
  const { you } = table;
  /** @type {(id: string, text: string, action?: () => HTMLElement) => Prompt | null} */
  const dismissible = (id, text, action) => {
    const close = () => symbolButton('×', t('dismiss'), () => visit.dismiss(id));
    return dismissed.has(id) ? null : { id, text, actions: () => (action ? [action(), close()] : [close()]) };
  };
  if (live.problem || table.clock?.paused) return dismissible('paused', t('prompt.paused'));
  if (!live.current) return null;
  const hint = visit.coach?.prompt();
  if (hint) return hint;
  const news = visit.hosted?.news();
  if (table.reclaim && table.status !== 'over') {
    const given = table.notes.filter(({ seat }) => seat === table.reclaim).pop()?.kind === 'granted';
    return dismissible('reclaim', t(given ? 'prompt.given' : 'prompt.moved'), () =>
      button(t('action.reclaim'), () => visit.ask('reclaim'), 'button main'),
    );
  }
  if (you === null) {
    if (table.event) return news ?? null;
    if (table.requests.length) return visit.requests?.requestPrompt(visit) ?? null;
    const { watchOnly, pass } = visit.route;
    const turnedAway = table.status === 'playing' && !watchOnly && !pass && !dismissed.has('seat');
    const askForSeat = async () => (await load(import('./requests.js')))?.askForSeat(visit);
    const thatsMe = table.opponent === 'friend' ? () => button(t('action.thatsMe'), askForSeat) : undefined;
    return turnedAway ? dismissible('full', t('prompt.full'), thatsMe) : null;
  }
  if (you === 'both') return null;

  const name = nameOf(table, other(you));
  if (table.seats[other(you)]?.gone && table.status === 'playing') {
    const actions = () => [button(t('action.endGame'), () => visit.ask('claim'), 'button main')];
    return { id: 'gone', text: t('prompt.gone'), actions };
  }
  const offer = table.offers.find(({ by }) => by !== you) ?? table.offers[0];
  // The card at the end of a game has the rematch, until it is put away.
  if (offer && offer.by !== you && (offer.what !== 'rematch' || dismissed.has('result'))) {
    const { what } = offer;
    const accept = () => (what === 'stop' ? visit.wider?.openStopping(visit) : visit.ask('accept', { what }));
    const actions = () => [
      button(t('action.accept'), accept, 'button main'),
      button(t('action.decline'), () => visit.ask('decline', { what })),
    ];
    return { id: what, text: t(`offer.${what}.named`, { name }), actions };
  }
  const claimIn = live.waitLeft('claim');
  if (claimIn === 0) {
    const actions = () => [button(t('action.claim'), () => visit.ask('claim'), 'button main')];
    return { id: 'claim', text: t('prompt.left', { name }), actions };
  }
  if (claimIn !== null && awayMs > AWAY_FOR_MS) {
    return { id: 'away', text: t('prompt.claimIn', { name, count: Math.ceil(claimIn / 1000) }), actions: () => [] };
  }
  if (offer && offer.what !== 'rematch') {
    const { what } = offer;
    const actions = () => [button(t('action.withdraw'), () => visit.ask('decline', { what }))];
    return { id: `own ${what}`, text: t(`offer.${what}.you`), actions };
  }
  const request = visit.requests?.requestPrompt(visit);
  if (request) return request;
  if (live.waitLeft('invite') !== 0) return news ?? null;
  const invite = async () => (await load(import('../panels/seat-pass.js')))?.inviteBack(visit);
  return dismissible('invite', t('prompt.away', { name }), () => button(t('action.inviteBack'), invite));
}

/** @param {Visit} visit */
export function promptStrip(visit) {
  const [text, actions] = [el('p'), el('div', 'actions')];
  const element = el('div', 'prompt', text, actions);
  let bothHereAt = performance.now();

  function draw() {
    const { south, north } = visit.table.presence;
    if (south && north) bothHereAt = performance.now();
    const prompt = choosePrompt(visit, performance.now() - bothHereAt);
    setText(text, prompt?.text ?? '');
    if (redraw(actions, prompt?.id ?? '', () => prompt?.actions() ?? []) && prompt) announce(prompt.text);
    if (element.hidden !== !prompt) element.hidden = !prompt;
  }
  return { element, draw };
}
