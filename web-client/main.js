// Starts the client, and shows the page that the address names.
import { closeSheet, el } from './app/dom.js';
import { noticePage } from './app/notices.js';
import { currentRoute, navigated } from './app/router.js';
import { chooseLanguage, t } from './app/text.js';
import { showHome } from './home/page.js';
import { connection } from './net/session.js';
import { showTable } from './table/page.js';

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
  else showTable(main, route, shown.signal);
}

chooseLanguage(navigator.languages).then((language) => {
  document.documentElement.lang = language;
  navigated.listen(show);
  connection.connect();
  show();
});
