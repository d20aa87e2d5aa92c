// Builds the printed posters and the card for each table.
import { el } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { asTyped, joinLink } from '../../event/join-link.js';
import { lookParts } from '../../event/look.js';
import { promptFor } from '../../event/prompts.js';
import { rulesInBrief } from '../../games/load.js';
import { tableName } from '../../event/words.js';
import { qrCode, worksOnlyHere } from '../../share/link.js';
import { gameName } from '../../table/words.js';
import { boardOutline } from './board-outline.js';
import { wifiText } from './wifi.js';

/** @import { HostedEvent } from '../../types.js' @import { Wifi } from './wifi.js' */

/** @typedef {Parameters<typeof boardOutline>[0] | null} Opening Null until the server has given it. */

// Rules with more characters than this are set in smaller type.
const LONG_RULES = 340;

/** @type {(heading: string, code: HTMLElement, ...lines: (HTMLElement | string)[]) => HTMLElement} */
const scanStep = (heading, code, ...lines) => el('div', 'paper-step', el('h3', {}, heading), code, ...lines);

/**
 * The QR codes. The wifi's comes first, because a phone cannot reach a laptop's address until it has joined the wifi.
 * @type {(wifi: Wifi | null, wayIn: HTMLElement) => HTMLElement}
 */
const afterWifi = (wifi, wayIn) =>
  el(
    'div',
    `paper-codes ${wifi ? 'paper-two' : ''}`,
    wifi &&
      scanStep(
        t('paper.wifi'),
        qrCode(wifiText(wifi), t('paper.wifi.qr')),
        el('p', {}, el('strong', {}, wifi.network)),
        wifi.password && el('p', {}, t('paper.password', { password: wifi.password })),
      ),
    wayIn,
  );

/** @type {(url: string, label: string, address: string) => HTMLElement} */
const addressLine = (url, label, address) =>
  worksOnlyHere(url) ? el('p', 'paper-warning', t('join.unreachable')) : el('p', {}, label, el('strong', {}, address));

/** @type {(event: HostedEvent, wifi: Wifi | null) => HTMLElement} */
function codesFor(event, wifi) {
  const { url, address, code } = joinLink(event);
  const lines = [addressLine(url, t('door.type'), address), el('p', 'paper-code', code)];
  return afterWifi(wifi, scanStep(t(wifi ? 'paper.scan.second' : 'paper.scan'), qrCode(url, t('join.qr')), ...lines));
}

/** @type {(event: HostedEvent, opening: Opening) => HTMLElement} */
function rulesFor(event, opening) {
  const { game } = event;
  const rules = rulesInBrief(game).map((rule) => el('li', {}, rule));
  const { address, onlyHere } = joinLink(event);
  const words = el(
    'div',
    {},
    el('h3', {}, t('paper.rules', { game: gameName(game) })),
    el('ol', {}, ...rules),
    !onlyHere && el('p', 'paper-more', t('paper.fullRules', { address: `${address}/games/${game}` })),
  );
  const length = rules.reduce((sum, { textContent }) => sum + (textContent?.length ?? 0), 0);
  return el('div', `paper-rules ${length > LONG_RULES ? 'long' : ''}`, words, opening && boardOutline(opening));
}

/**
 * @param {import('../../event/look.js').Look} about
 * @param {string} title
 * @param {string} welcome
 * @param {import('../../app/dom.js').Child[]} parts
 */
function posterSheet(about, title, welcome, ...parts) {
  const look = lookParts();
  look.update(about);
  return el(
    'div',
    `paper paper-poster ${about.logo || !look.sponsor.hidden ? 'branded' : ''}`,
    el(
      'div',
      'paper-top',
      about.logo ? look.logo : el('p', 'paper-brand', t('brand')),
      el('h2', title.length > 48 ? 'longest' : title.length > 24 ? 'long' : {}, title),
      el('p', `paper-welcome ${welcome.length > 120 ? 'long' : ''}`, welcome || t('paper.welcome')),
    ),
    ...parts,
    look.sponsor,
  );
}

/** @type {(event: HostedEvent, opening: Opening, wifi: Wifi | null) => HTMLElement} */
export const poster = (event, opening, wifi) =>
  posterSheet(event, event.title, event.welcome, codesFor(event, wifi), rulesFor(event, opening));

/**
 * It has no date and no game's rules, so that it stays true for years.
 * @type {(club: import('../../types.js').Message<'club'>, url: string, wifi: Wifi | null) => HTMLElement}
 */
export function clubPoster(club, url, wifi) {
  const wayIn = scanStep(
    t(wifi ? 'paper.scan.second' : 'paper.scan'),
    qrCode(url, t('clubDesk.qr')),
    addressLine(url, t('clubPoster.type'), asTyped(url)),
  );
  const sheet = posterSheet(
    club,
    club.name,
    '',
    afterWifi(wifi, wayIn),
    el('p', 'paper-lasting', t('clubPoster.foot')),
  );
  sheet.classList.add('paper-club');
  return sheet;
}

/**
 * @param {HostedEvent} event
 * @param {Opening} opening
 * @param {Wifi | null} wifi
 * @param {{number: number, board: boolean | null, prompts: string[] | null}} table `board` is null where not known.
 */
export function tableCard(event, opening, wifi, { number, board, prompts }) {
  const prompt = prompts && promptFor(number, prompts[(number - 1) % prompts.length]);
  return el(
    'div',
    'paper-card',
    el(
      'div',
      'paper-card-head',
      el('h2', {}, tableName(number)),
      el('p', {}, el('strong', {}, event.title), board !== null && t(board ? 'paper.board' : 'paper.screens')),
    ),
    codesFor(event, wifi),
    rulesFor(event, opening),
    prompt && el('p', 'paper-prompt', el('strong', {}, prompt.label), ' ', prompt.text),
  );
}
