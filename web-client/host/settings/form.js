// A control for each of an event's settings. Setting up and the desk arrange them differently.
import { optionsOf } from '../../app/choice-fields.js';
import { el, redraw, setText } from '../../app/dom.js';
import { field } from '../../app/fields.js';
import { t, tryText } from '../../app/text.js';
import { FORMAT_IDS, formatOf } from '../../event/formats/index.js';
import { formatName } from '../../event/words.js';
import { session } from '../../net/session.js';
import { clockName, gameName } from '../../table/words.js';
import { explained, stacked } from '../elements.js';
import { HIGHEST_TABLE, parseTableNumbers, writeTableNumbers } from './table-numbers.js';

/**
 * @import { Settings } from '../../event/types.js'
 * @typedef {Exclude<keyof Settings, 'featured' | 'address' | 'seeds'>} Key
 *
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {() => unknown} read Throws a `RangeError`, in words for the host, if what is typed will not do.
 * @property {(value: any) => void} write
 * @property {boolean} [typed] Its text took work, and is kept if it is refused.
 */

const MINUTE = 60_000;
const CLOCKS = [
  [3, 2],
  [5, 3],
  [10, 5],
].map(([minutes, seconds]) => ({ initial_ms: minutes * MINUTE, increment_ms: seconds * 1000 }));
const TIME_LIMITS = [5, 10, 15, 20, 30, 45, 60].map((minutes) => minutes * MINUTE);
const BREAKS = [0.5, 1, 2, 5, 10].map((minutes) => minutes * MINUTE);
const MOST_ROUNDS = 30;
const MOST_PROMPTS = 20;
const LONGEST_PROMPT = 140;

/** @param {Key} key */
const labelOf = (key) => t(`setting.${key}`);
/** @param {Key} key */
const hintOf = (key) => tryText(`setting.${key}.hint`);

/** @param {number} ms */
const duration = (ms) =>
  ms < MINUTE ? t('duration.seconds', { count: ms / 1000 }) : t('duration.minutes', { count: ms / MINUTE });

/** @type {(key: Key, offered: () => unknown[], nameOf: (value: any) => string) => Control} */
function menu(key, offered, nameOf) {
  const select = el('select');
  return {
    element: explained(field(labelOf(key), select), hintOf(key)),
    read: () => JSON.parse(select.value),
    write(value) {
      // Another client may have chosen something that is not offered here.
      const named = new Map([...offered(), value].map((each) => [nameOf(each), JSON.stringify(each)]));
      const options = [...named].map(([name, each]) => [each, name]);
      redraw(select, options, () => optionsOf(options));
      select.value = JSON.stringify(value);
    },
  };
}

/** The games on offer, with a line about the chosen one and a way to its page. @returns {Control} */
function gameMenu() {
  const control = menu('game', () => session.games, gameName);
  const about = el('p', 'host-hint');
  control.element.append(about);
  return {
    ...control,
    write(game) {
      control.write(game);
      const link = el('a', { href: `games/${game}`, target: '_blank' }, t('setting.game.more'));
      redraw(about, game, () => [tryText(`game.${game}.goal`), ' ', link]);
    },
  };
}

/** @type {(key: Key) => Control} */
function onOrOff(key) {
  const input = el('input', { type: 'checkbox', role: 'switch' });
  const element = explained(field(labelOf(key), input), hintOf(key));
  element.classList.add('host-switch');
  return {
    element,
    read: () => input.checked,
    write: (value) => (input.checked = value),
  };
}

/** @type {<Value>(key: Key, values: readonly Value[], nameOf: (value: Value) => string) => Control} */
function oneOf(key, values, nameOf) {
  const inputs = values.map(() => el('input', { type: 'radio', name: key }));
  const options = values.map((value, index) =>
    el(
      'label',
      'host-option',
      inputs[index],
      el('span', {}, el('strong', {}, nameOf(value)), el('span', 'host-hint', tryText(`setting.${key}.${value}.hint`))),
    ),
  );
  return {
    element: el('fieldset', 'host-options', el('legend', {}, labelOf(key)), ...options),
    read: () => values[inputs.findIndex(({ checked }) => checked)],
    write: (value) => inputs.forEach((input, index) => (input.checked = values[index] === value)),
  };
}

/**
 * @param {Key} key
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {(text: string) => unknown} parse
 * @param {(value: any) => string} print
 * @returns {Control}
 */
function typed(key, input, parse, print = (value) => `${value ?? ''}`, layout = stacked) {
  input.placeholder = tryText(`setting.${key}.example`);
  return {
    element: explained(layout(labelOf(key), input), hintOf(key)),
    typed: true,
    read: () => parse(input.value.trim()),
    write: (value) => (input.value = print(value)),
  };
}

/** @type {(key: Key, values?: Record<string, number>) => never} */
function refuse(key, values) {
  throw new RangeError(tryText(`setting.${key}.wrong`, values));
}

/** @param {string} text */
function parseTables(text) {
  const fits = /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= HIGHEST_TABLE;
  return !text ? null : fits ? Number(text) : refuse('tables', { most: HIGHEST_TABLE });
}

/** @param {string} text */
function parsePrompts(text) {
  const prompts = text.split('\n').flatMap((line) => line.trim() || []);
  const fit = prompts.length <= MOST_PROMPTS && prompts.every((prompt) => [...prompt].length <= LONGEST_PROMPT);
  return fit ? prompts : refuse('prompts', { most: MOST_PROMPTS, length: LONGEST_PROMPT });
}

/** @returns {Record<Key, Control>} */
const makeControls = () => ({
  title: typed('title', el('input', { maxlength: '80', autocomplete: 'off' }), (text) => text || refuse('title')),
  welcome: typed('welcome', el('textarea', { maxlength: '280', rows: '2' }), (text) => text.replace(/\s+/g, ' ')),
  format: oneOf('format', FORMAT_IDS, formatName),
  games: oneOf('games', /** @type {const} */ ([1, 2]), (count) => t(`setting.games.${count}`)),
  rounds: menu('rounds', () => Array.from({ length: MOST_ROUNDS }, (_, index) => index + 1), String),
  game: gameMenu(),
  clock: menu(
    'clock',
    () => [null, ...CLOCKS],
    (clock) => (clock ? clockName(clock) : t('clock.none')),
  ),
  time_limit_ms: menu(
    'time_limit_ms',
    () => [null, ...TIME_LIMITS],
    (ms) => (ms ? duration(ms) : t('setting.time_limit_ms.none')),
  ),
  break_ms: menu(
    'break_ms',
    () => [null, ...BREAKS],
    (ms) => (ms ? t('setting.break_ms.after', { time: duration(ms) }) : t('setting.break_ms.none')),
  ),
  tables: typed('tables', el('input', { inputmode: 'numeric' }), parseTables, undefined, field),
  boards: typed(
    'boards',
    el('input', { autocomplete: 'off' }),
    (text) => parseTableNumbers(text) ?? refuse('boards', { most: HIGHEST_TABLE }),
    writeTableNumbers,
    field,
  ),
  hide_scores: onOrOff('hide_scores'),
  approve_names: onOrOff('approve_names'),
  locked: onOrOff('locked'),
  talk: onOrOff('talk'),
  show_landings: onOrOff('show_landings'),
  wall_evaluation: onOrOff('wall_evaluation'),
  prompts: typed('prompts', el('textarea', { rows: '3' }), parsePrompts, (prompts) => prompts.join('\n')),
});

export class SettingsForm {
  #controls = makeControls();
  /** @type {Set<Key>} Changed here and not yet accepted, so not to be written over. */
  #edited = new Set();
  /** @type {Map<Key, HTMLElement>} */
  #complaints = new Map();
  /** @type {Map<Key, string>} What each control was last given. Writing it again would move the caret. */
  #written = new Map();

  /**
   * @param {(change: Partial<Settings>, done: (refusal?: string) => void) => void} submit It calls `done`, then `show`.
   */
  constructor(submit) {
    for (const [key, { element, typed }] of this.#entries()) {
      const complaint = el('p', { class: 'host-complaint', role: 'alert' });
      this.#complaints.set(key, complaint);
      element.append(complaint);
      let edits = 0;
      element.addEventListener('input', () => {
        edits++;
        this.#edited.add(key);
        this.#written.delete(key);
        setText(complaint, '');
      });
      element.addEventListener('change', () => {
        const [change, submitted] = [this.read(key), edits];
        if (!change) return;
        submit(change, (refusal = '') => {
          if (edits !== submitted) return;
          setText(complaint, refusal);
          if (!refusal || !typed) this.#edited.delete(key);
        });
      });
    }
  }

  /** @param {Key[]} keys */
  fields(...keys) {
    return keys.map((key) => this.#controls[key].element);
  }

  /**
   * One setting as it stands, or null after saying what is wrong with it.
   * @param {Key} key
   * @returns {Partial<Settings> | null}
   */
  read(key) {
    try {
      return { [key]: this.#controls[key].read() };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#complaints.get(key)?.replaceChildren(error.message);
      return null;
    }
  }

  /** @param {Record<Key, unknown>} settings */
  show(settings, started = false) {
    /** @type {Partial<Record<Key, boolean>>} */
    const hidden = {
      format: started,
      games: started,
      game: started,
      rounds: !formatOf(settings).settings.includes('rounds'),
      break_ms: !formatOf(settings).settings.includes('break_ms'),
    };
    for (const [key, { element, write }] of this.#entries()) {
      element.hidden = hidden[key] ?? false;
      const facts = JSON.stringify([settings[key], session.games]);
      if (this.#edited.has(key) || this.#written.get(key) === facts) continue;
      this.#written.set(key, facts);
      write(settings[key]);
    }
  }

  #entries() {
    return /** @type {[Key, Control][]} */ (Object.entries(this.#controls));
  }
}
