// The home page: one obvious thing to tap, and quieter ways in below it.
import { button, el } from '../app/dom.js';
import { eventPath, go, tablePath, tidyCode } from '../app/router.js';
import { t } from '../app/text.js';
import { picture } from '../board/board.js';
import { load } from '../app/on-demand.js';
import { ask, connection } from '../net/session.js';
import { gameName } from '../table/words.js';
import { tableLists } from './table-lists.js';

/** @typedef {import('../types.js').Fields<'create'>} TableOptions */

// Only a timed game can be claimed from someone who walks away.
export const STRANGERS_CLOCK = { initial_ms: 600_000, increment_ms: 5000 };

const EVENT_CODE_LENGTH = 8;

/** @type {(wishes: TableOptions, until: AbortSignal) => HTMLElement[]} */
export function waysToPlay(wishes, until) {
  /** @param {'friend' | 'local' | 'anyone'} opponent */
  const start = (opponent) => async () => {
    const table = await (opponent === 'anyone'
      ? ask('play_anyone', { game: wishes.game, clock: wishes.clock ?? STRANGERS_CLOCK })
      : ask('create', { ...wishes, opponent }));
    if (table && !until.aborted) go(tablePath(table.table));
  };
  const options = el('details', 'options', el('summary', {}, t('options.title')));
  options.ontoggle = async () => {
    const loaded = await load(import('./options.js'));
    if (loaded && options.children.length === 1) options.append(...loaded.optionFields(wishes));
  };
  const bot = button(t('home.bot'), async () => (await load(import('../coach/bots.js')))?.openBots(wishes, until));
  return [
    button(t('home.friend'), start('friend'), 'button main large'),
    el('div', 'actions', bot, button(t('home.anyone'), start('anyone')), button(t('home.local'), start('local'))),
    options,
  ];
}

function codeForm() {
  const input = el('input', {
    required: true,
    autocomplete: 'off',
    autocapitalize: 'characters',
    spellcheck: 'false',
    placeholder: t('home.code'),
    'aria-label': t('home.code'),
  });
  const form = el('form', 'inline-form', input, el('button', 'button', t('home.go')));
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (input.value.includes('/')) return void (await load(import('./pasted-link.js')))?.followLink(input.value);
    const code = tidyCode(input.value).replace(/\W/g, '');
    if (code) go(code.length === EVENT_CODE_LENGTH ? eventPath(code) : tablePath(code));
    else input.value = '';
  };
  return form;
}

/** @type {(main: HTMLElement, until: AbortSignal) => void} */
export function showHome(main, until) {
  document.title = t('brand');
  const wishes = { game: 'kalah' };
  const board = el(
    'div',
    'home-board',
    picture({ pits: [5, 0, 4, 1, 3, 6, 2, 5, 0, 3, 4, 2], stores: [7, 6], turn: null }, until).element,
  );
  const name = el('strong', {}, gameName(wishes.game));
  const change = button(
    t('home.change'),
    async () => (await load(import('../family/chooser.js')))?.chooseGame({ wishes, board, name, change }, until),
    'text-button',
  );

  const trouble = el('p', { class: 'warning', role: 'status' });
  connection.lost.listen(() => (trouble.textContent = t('loading.unreachable')), until);
  connection.resumed.listen(() => (trouble.textContent = ''), until);

  main.append(
    el(
      'div',
      'home',
      el('h1', {}, t('brand')),
      el('p', 'tagline', t('home.tagline')),
      board,
      el('p', 'home-game', name, change),
      trouble,
      ...waysToPlay(wishes, until),
      codeForm(),
      tableLists(until),
      el(
        'div',
        'actions home-foot',
        el('a', { class: 'text-button', href: 'puzzles' }, t('home.puzzle')),
        el('a', { class: 'text-button', href: 'host' }, t('home.host')),
        el('a', { class: 'text-button', href: 'record' }, t('home.record')),
        button(t('about.title'), async () => (await load(import('../panels/about.js')))?.openAbout(), 'text-button'),
        button(
          t('settings.title'),
          async () => (await load(import('../panels/settings.js')))?.openSettings(),
          'text-button',
        ),
      ),
    ),
  );
}
