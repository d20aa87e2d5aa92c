// The record page: the form that takes a record, the list of its games, or one game to step through.
import { button, closeSheet, el, fill } from '../app/dom.js';
import { t } from '../app/text.js';
import { topBar, whenWelcomed } from '../family/page-frame.js';
import { RecordForm } from './form.js';
import { gameList } from './game-list.js';
import { saveRecord, savedRecord } from './tab-storage.js';
import { readListedGame, readRecord } from './read.js';
import { viewer } from './viewer.js';
import { asTable } from './words.js';

/** @import { Child } from '../app/dom.js' @import { GameRecord } from './read.js' */

/** @type {(main: HTMLElement, until: AbortSignal) => void} */
function begin(main, until) {
  const form = new RecordForm(open, showForm, until);

  let view = new AbortController();
  /** Only the latest reading counts, and only while the view that asked for it is on show. */
  let readings = 0;
  until.addEventListener('abort', () => view.abort());

  /** @type {(title: string, links: Child[], build: (closed: AbortSignal) => HTMLElement) => void} */
  function show(title, links, build) {
    closeSheet();
    view.abort();
    view = new AbortController();
    readings++;
    document.title = t('title', { status: title });
    fill(main, [el('div', 'family record', topBar(el('div', {}, ...links)), build(view.signal))]);
    main.focus();
    scrollTo(0, 0);
  }

  function showForm() {
    saveRecord({ open: false });
    if (!form.element.isConnected) show(t('record.title'), [], () => form.element);
  }

  const another = () => button(t('record.another'), showForm, 'text-button');

  /** @param {GameRecord} record */
  function showList({ games }) {
    saveRecord({ index: null });
    const choose = (/** @type {number} */ index) => {
      saveRecord({ index, ply: 0 });
      return read(games);
    };
    show(t('record.games', { count: games.length }), [another()], () => gameList(games, choose));
  }

  /** @param {GameRecord} record */
  function showGame(record) {
    const count = record.games.length;
    const back = count > 1 ? button(t('record.allGames', { count }), () => showList(record), 'text-button') : another();
    const { ply } = savedRecord();
    const options = { ply, moved: (/** @type {number} */ ply) => saveRecord({ ply }) };
    show(t('record.title'), [back], (closed) => viewer(record, asTable(record), options, closed));
  }

  /** @param {GameRecord['games']} [games] If they are known already. */
  async function read(games) {
    const reading = ++readings;
    const { text, game, index } = savedRecord();
    const answer = await (games
      ? readListedGame(text, games, index ?? 0)
      : readRecord(text, { game: game || null, index: index ?? 0 }));
    if (until.aborted || reading !== readings) return;
    if (answer.type === 'error') {
      showForm();
      return form.refuse(answer);
    }
    saveRecord({ open: true });
    if (index === null && answer.games.length > 1) showList(answer);
    else showGame(answer);
  }

  /** @type {(text: string, game: string) => Promise<void>} */
  function open(text, game) {
    saveRecord({ text, game, open: false, index: null, ply: 0 });
    return read();
  }

  if (!savedRecord().open) return showForm();
  show(t('record.title'), [], () => el('h1', 'record-reading', t('record.reading')));
  read();
}

/** @type {(main: HTMLElement, route: unknown, until: AbortSignal) => void} */
export const showRecord = (main, _, until) => whenWelcomed(main, until, () => begin(main, until));
