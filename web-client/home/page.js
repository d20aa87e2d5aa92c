// The home page: one obvious thing to tap, and quieter ways in below it.
import { button, el } from '../app/dom.js';
import { field, optionsOf, toggle } from '../app/fields.js';
import { eventPath, go, tablePath, tidyCode } from '../app/router.js';
import { t } from '../app/text.js';
import { picture } from '../board/picture.js';
import { ask, connection, load, session } from '../net/session.js';
import { clockName, gameName } from '../table/words.js';
import { tableLists } from './table-lists.js';

/** Minutes, and seconds added for each turn. */
const CLOCKS = [
  [1, 2],
  [3, 2],
  [5, 3],
  [10, 5],
].map(([minutes, seconds]) => ({ initial_ms: minutes * 60_000, increment_ms: seconds * 1000 }));

// Only a timed game can be claimed from someone who walks away.
const STRANGERS_CLOCK = CLOCKS[3];

const EVENT_CODE_LENGTH = 8;

/** @param {AbortSignal} until */
function tableOptions(until) {
  const game = el('select');
  const clock = el(
    'select',
    {},
    ...optionsOf([['', t('clock.none')], ...CLOCKS.map((each, index) => [`${index}`, clockName(each)])]),
  );
  const seats = /** @type {const} */ (['south', 'north', 'random']);
  const seat = el('select', {}, ...optionsOf(seats.map((each) => [each, t(`options.starts.${each}`)])));
  let listed = false;
  const offerGames = () => game.length || game.append(...optionsOf(session.games.map((id) => [id, gameName(id)])));
  connection.resumed.listen(offerGames, until);
  offerGames();
  return {
    element: el(
      'details',
      'options',
      el('summary', {}, t('options.title')),
      field(t('options.game'), game),
      field(t('options.clock'), clock),
      el('p', 'quiet', t('options.strangers')),
      field(t('options.starts'), seat),
      toggle(t('options.listed'), listed, (checked) => (listed = checked)),
    ),
    read: () => ({
      game: game.value,
      clock: clock.value ? CLOCKS[Number(clock.value)] : null,
      seat: seat.value,
      listed,
    }),
  };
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
  form.onsubmit = (event) => {
    event.preventDefault();
    // A whole link may be pasted too.
    const code = tidyCode(/\/[te]\/([^/#?]+)/.exec(input.value)?.[1] ?? input.value).replace(/\W/g, '');
    if (code) go(code.length === EVENT_CODE_LENGTH ? eventPath(code) : tablePath(code));
    else input.value = '';
  };
  return form;
}

/** @type {(main: HTMLElement, until: AbortSignal) => void} */
export function showHome(main, until) {
  document.title = t('brand');
  const options = tableOptions(until);

  /** @param {'friend' | 'local' | 'anyone'} opponent */
  const start = (opponent) => async () => {
    // The games on offer come with the welcome, which a quick tap can beat.
    if (!session.games.length && !(await ask('ping'))) return;
    const { game, clock, seat, listed } = options.read();
    const table = await (opponent === 'anyone'
      ? ask('play_anyone', { game, clock: clock ?? STRANGERS_CLOCK })
      : ask('create', { game, clock, seat, listed, opponent }));
    if (table && !until.aborted) go(tablePath(table.table));
  };

  const trouble = el('p', { class: 'warning', role: 'status' });
  connection.lost.listen(() => (trouble.textContent = t('loading.unreachable')), until);
  connection.resumed.listen(() => (trouble.textContent = ''), until);

  main.append(
    el(
      'div',
      'home',
      el('h1', {}, t('brand')),
      el('p', 'tagline', t('home.tagline')),
      picture({ pits: [5, 0, 4, 1, 3, 6, 2, 5, 0, 3, 4, 2], stores: [7, 6], turn: null }, until).element,
      trouble,
      button(t('home.friend'), start('friend'), 'button main large'),
      el('div', 'actions', button(t('home.anyone'), start('anyone')), button(t('home.local'), start('local'))),
      options.element,
      codeForm(),
      tableLists(until),
      el(
        'div',
        'actions home-foot',
        el('a', { class: 'text-button', href: 'host' }, t('home.host')),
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
