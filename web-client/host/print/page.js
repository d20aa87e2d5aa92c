// The page that previews and prints the poster and the table cards. They hold no secret, so anyone with the event's
// code may print them.
import { toggle } from '../../app/choice-fields.js';
import { realTime } from '../../app/device.js';
import { button, el, redraw } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { noticePage } from '../../app/notices.js';
import { eventPath } from '../../app/router.js';
import { t } from '../../app/text.js';
import { joinLink } from '../../event/join-link.js';
import { LiveEvent } from '../../event/live-event.js';
import { unavailableNotice } from '../../event/words.js';
import { loadGames } from '../../games/load.js';
import { connection } from '../../net/session.js';
import { addWordsAndStyles } from '../../app/words-and-styles.js';
import { openingOf } from '../../record/read.js';
import { deskIsRefused, savedDesk } from '../desk-secrets.js';
import { withHint, foldedSection } from '../elements.js';
import { poster, tableCard } from './poster-and-cards.js';
import { HIGHEST_TABLE } from '../settings/table-numbers.js';
import '../words.js';

/** @import { HostedEvent } from '../../types.js' @import { Opening } from './poster-and-cards.js' */

addWordsAndStyles({}, 'print');

const CARDS_A_PAGE = 2;
const FEWEST_CARDS = 4;
const TYPING_PAUSE_MS = 400;

/**
 * How many cards to suggest: one for each table, or for each two guests.
 * @param {HostedEvent} event
 */
function cardsNeeded({ desk, wall }) {
  const guests = desk?.guests.length ?? wall?.counts.guests ?? 0;
  return desk?.settings.tables ?? Math.max(FEWEST_CARDS, Math.ceil(guests / 2), ...(desk?.settings.boards ?? []));
}

/** @type {(event: HostedEvent, changed: () => void) => {element: HTMLElement, read: () => PrintOptions}} */
function printOptions(event, changed) {
  const switches = { poster: true, prompts: true, hidden: false };
  /** @param {keyof typeof switches} key */
  const option = (key) =>
    toggle(t(`print.${key}`), switches[key], (checked) => {
      switches[key] = checked;
      changed();
    });
  const cards = el('input', { type: 'number', min: '0', max: `${HIGHEST_TABLE}`, value: `${cardsNeeded(event)}` });
  const verbatim = { autocomplete: 'off', autocapitalize: 'none', spellcheck: 'false' };
  // These are the longest name and password that wifi allows.
  const [network, password] = ['32', '64'].map((maxlength) => el('input', { ...verbatim, maxlength }));
  let typing = 0;
  for (const input of [cards, network, password]) {
    input.onchange = changed;
    input.oninput = () => {
      clearTimeout(typing);
      typing = setTimeout(changed, TYPING_PAUSE_MS);
    };
  }
  return {
    element: el(
      'div',
      'host-stack',
      option('poster'),
      withHint(field(t('print.cards'), cards), t('print.cards.hint')),
      option('prompts'),
      foldedSection(
        t('print.wifi'),
        field(t('print.network'), network),
        withHint(field(t('print.password'), password), t('print.password.hint')),
        option('hidden'),
      ),
    ),
    read: () => ({
      poster: switches.poster,
      prompts: switches.prompts,
      cards: Math.min(Math.max(Math.floor(Number(cards.value)), 0), HIGHEST_TABLE),
      wifi: network.value ? { network: network.value, password: password.value, hidden: switches.hidden } : null,
    }),
  };
}

/** @typedef {{poster: boolean, prompts: boolean, cards: number, wifi: import('./wifi.js').Wifi | null}} PrintOptions */

/** @type {(event: HostedEvent, opening: Opening, options: PrintOptions) => HTMLElement[]} */
function pagesFor(event, opening, options) {
  const prompts = options.prompts ? (event.desk?.settings.prompts ?? event.wall?.prompts ?? []) : null;
  const cards = Array.from({ length: options.cards }, (_, index) => {
    const board = event.desk?.settings.boards.includes(index + 1) ?? null;
    return tableCard(event, opening, options.wifi, { number: index + 1, board, prompts });
  });
  const pages = options.poster ? [poster(event, opening, options.wifi)] : [];
  while (cards.length) pages.push(el('div', 'paper', ...cards.splice(0, CARDS_A_PAGE)));
  return pages;
}

/** @type {(live: LiveEvent) => {element: HTMLElement, draw: () => void}} */
function layOut(live) {
  const current = () => /** @type {HostedEvent} */ (live.event);
  const options = printOptions(current(), draw);
  const [pages, warning] = [el('div', 'print-pages'), el('p', 'host-error')];
  async function draw() {
    const [opening] = await Promise.all([openingOf(current().game), loadGames(current().game)]);
    const event = current();
    const { title, welcome, game, share_url, desk, wall } = event;
    // During that wait the page may have closed, or the host may have changed the game, which causes another draw.
    if (!pages.isConnected || (opening && opening.game !== game)) return;
    const facts = [title, welcome, game, share_url, desk?.settings.boards, desk?.settings.prompts, wall?.prompts];
    redraw(pages, [facts, Boolean(opening), options.read()], () => pagesFor(event, opening, options.read()));
    redraw(warning, share_url, () => [joinLink(event).onlyHere && t('join.onlyHere')]);
    document.title = t('title', { status: t('print.title') });
  }
  const back = current().desk && el('a', { class: 'host-brand', href: eventPath(live.code, 'host') }, t('print.back'));
  const controls = el(
    'div',
    'print-controls host-stack',
    el('header', {}, back, el('h1', {}, t('print.title'))),
    warning,
    options.element,
    button(t('print.print'), () => print(), 'button main large'),
    el('p', 'host-hint', t('print.hint')),
  );
  return { element: el('div', 'print-page', controls, pages), draw };
}

/** @type {(main: HTMLElement, live: LiveEvent, until: AbortSignal) => void} */
function showPages(main, live, until) {
  /** @type {ReturnType<typeof layOut> | undefined} */
  let page;
  function draw() {
    const notice = unavailableNotice(live);
    if (notice) return main.replaceChildren(noticePage(...notice));
    page ??= layOut(live);
    if (!page.element.isConnected) main.replaceChildren(page.element);
    page.draw();
  }
  live.changed.listen(draw, until);
  draw();
}

/** @type {(main: HTMLElement, route: {code: string}, until: AbortSignal) => void} */
export function showPrint(main, { code }, until) {
  // Only the desk's view says which tables have wooden boards, so try that first. Anyone else prints from the wall's
  // view.
  const asHost = new AbortController();
  until.addEventListener('abort', () => asHost.abort());
  const live = new LiveEvent(connection, code, { secret: savedDesk(code)?.secret }, realTime, asHost.signal);
  showPages(main, live, asHost.signal);
  live.changed.listen(() => {
    if (!deskIsRefused(live) || live.event) return;
    asHost.abort();
    showPages(main, new LiveEvent(connection, code, 'wall', realTime, until), until);
  }, asHost.signal);
}
