// Starts the client, and shows the page that the address names.
import { closeSheet, el } from './app/dom.js';
import { noticePage } from './app/notices.js';
import { currentRoute, navigated } from './app/router.js';
import { chooseLanguage, t } from './app/text.js';
import { showHome } from './home/page.js';
import { connection, load } from './net/session.js';
import { showTable } from './table/page.js';

// Any sooner, a notice would only flash by.
const BLANK_FOR_MS = 500;

/** Loaded on demand, so that a first game does not pay for them. */
const PAGES = {
  setup: async () => (await import('./host/setup.js')).showSetup,
  host: async () => (await import('./host/desk.js')).showDesk,
  print: async () => (await import('./host/print.js')).showPrint,
  guest: async () => (await import('./guest/page.js')).showGuest,
  wall: async () => (await import('./wall/page.js')).showWall,
  games: async () => (await import('./family/page.js')).showFamily,
  record: async () => (await import('./record/page.js')).showRecord,
};

/** @typedef {(main: HTMLElement, route: import('./app/router.js').PageRoute, until: AbortSignal) => void} Page */

/** @type {(...given: Parameters<Page>) => Promise<void>} */
async function showPage(main, route, until) {
  /** @type {Promise<Page>} */
  const loading = PAGES[route.page]();
  const slow = setTimeout(() => until.aborted || main.append(noticePage(t('loading.busy'), '')), BLANK_FOR_MS);
  const draw = await load(loading);
  clearTimeout(slow);
  if (until.aborted) return;
  main.replaceChildren();
  if (draw) draw(main, route, until);
  else main.append(noticePage(t('status.reconnecting'), t('loading.unreachable')));
}

let shown = new AbortController();

function show() {
  closeSheet();
  shown.abort();
  shown = new AbortController();
  const main = el('main', { tabindex: '-1' });
  document.querySelector('main')?.replaceWith(main);
  main.focus();
  scrollTo(0, 0);
  const route = currentRoute();
  if (route === 'home') showHome(main, shown.signal);
  else if (route === 'unknown') main.append(noticePage(t('missing.page'), t('missing.pageText')));
  else if ('page' in route) showPage(main, route, shown.signal);
  else showTable(main, route, shown.signal);
}

chooseLanguage(navigator.languages).then((language) => {
  document.documentElement.lang = language;
  navigated.listen(show);
  connection.connect();
  show();
});
