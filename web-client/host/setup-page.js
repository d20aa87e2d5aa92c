// Setting up an evening. Only the title is needed, and everything can be changed at the desk.
import { el, redraw, setText } from '../app/dom.js';
import { eventPath, go } from '../app/router.js';
import { t } from '../app/text.js';
import { connection, session } from '../net/session.js';
import { hostedEvenings, rememberEvening } from './desk-secrets.js';
import { explained, folded, form, section, stacked } from './elements.js';
import { request } from './request.js';
import { SettingsForm } from './settings/form.js';
import { explainToHost } from './words.js';

const DEFAULTS = {
  title: '',
  welcome: '',
  game: 'kalah',
  format: 'mixer',
  games: 1,
  rounds: 5,
  clock: null,
  time_limit_ms: null,
  break_ms: null,
  tables: null,
  boards: [],
  hide_scores: false,
  approve_names: false,
  locked: false,
  talk: true,
  show_landings: true,
  wall_evaluation: false,
  prompts: [],
};
const KEYS = /** @type {(keyof typeof DEFAULTS)[]} */ (Object.keys(DEFAULTS));
const RECENT = 2;

/** @param {{code: string, title: string}[]} evenings */
function eveningLinks(evenings) {
  const links = evenings.map(({ code, title }) =>
    el('a', { class: 'host-row', href: eventPath(code, 'host') }, el('span', 'name', title), el('span', 'quiet', code)),
  );
  const older = links.splice(RECENT);
  return (
    links.length > 0 && section(t('setup.earlier'), ...links, older.length > 0 && folded(t('setup.older'), ...older))
  );
}

/** @param {AbortSignal} until */
function earlierEvenings(until) {
  const element = el('div', { hidden: true });
  async function refresh() {
    /** @type {{event: string, title: string}[] | undefined} */
    const desks = (await connection.request('list_tables')).desks;
    if (!desks) return;
    const bySecret = hostedEvenings().filter(
      ({ code, refusedBy }) => !refusedBy && desks.every((desk) => desk.event !== code),
    );
    const evenings = [...bySecret, ...desks.map(({ event, title }) => ({ code: event, title }))];
    redraw(element, evenings, () => [eveningLinks(evenings)]);
    element.hidden = evenings.length === 0;
  }
  connection.resumed.listen(refresh, until);
  if (connection.online) refresh();
  return element;
}

/** @param {HTMLElement} setting */
function leadTo(setting) {
  setting.closest('details')?.setAttribute('open', '');
  /** @type {HTMLElement | null} */ (setting.querySelector('input, textarea'))?.focus();
}

/** @type {(main: HTMLElement, route: unknown, until: AbortSignal) => void} */
export function showSetup(main, _, until) {
  document.title = t('title', { status: t('setup.title') });
  const settings = { ...DEFAULTS };
  const controls = new SettingsForm((change, done) => {
    done();
    controls.show(Object.assign(settings, change));
  });
  const key = el('input', { type: 'password', autocomplete: 'off' });
  const keyField = explained(stacked(t('setup.key'), key), t('setup.key.hint'));
  const trouble = el('p', { class: 'host-complaint', role: 'alert' });

  async function create() {
    const wrong = KEYS.find((each) => !controls.read(each));
    if (wrong) return leadTo(controls.fields(wrong)[0]);
    const chosen = Object.assign({}, ...KEYS.map((each) => controls.read(each)));
    setText(trouble, '');
    const answer = await request('create_event', { ...chosen, key: key.value.trim() || undefined });
    if (answer.type === 'error') {
      setText(trouble, explainToHost(answer));
      if (answer.reason === 'event_key') leadTo(keyField);
      return;
    }
    rememberEvening({ code: answer.event, title: answer.title, secret: answer.host_secret });
    if (!until.aborted) go(eventPath(answer.event, 'host'));
  }

  function welcomed() {
    keyField.hidden = !session.needsEventKey;
    setText(trouble, '');
    controls.show(settings);
  }
  connection.resumed.listen(welcomed, until);
  connection.lost.listen(() => setText(trouble, t('loading.unreachable')), until);
  welcomed();

  main.append(
    el(
      'div',
      'host-setup',
      el('header', {}, el('a', { class: 'host-brand', href: './' }, t('brand')), el('h1', {}, t('setup.title'))),
      el('p', 'quiet', t('setup.lead')),
      earlierEvenings(until),
      form(
        'host-stack',
        create,
        ...controls.fields('title'),
        keyField,
        ...controls.fields('welcome', 'game', 'format', 'rounds', 'games', 'clock'),
        folded(
          t('setup.more'),
          ...controls.fields('tables', 'boards', 'time_limit_ms', 'break_ms'),
          ...controls.fields('approve_names', 'hide_scores', 'talk', 'show_landings', 'wall_evaluation', 'prompts'),
        ),
        el('div', 'host-submit', trouble, el('button', 'button main large', t('setup.create'))),
      ),
    ),
  );
}
