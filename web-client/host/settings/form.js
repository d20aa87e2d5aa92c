// Builds the controls in definitions.js, keeps them in step with the settings, and reports the host's changes. The
// setup page and the desk both use it.
import { el, setText } from '../../app/dom.js';
import { formatOf, settingApplies } from '../../event/formats/index.js';
import { session } from '../../net/session.js';
import { SETTING_KEYS, SETTINGS } from './definitions.js';

/**
 * @import { Settings } from '../../types.js'
 * @import { SettingKey } from './definitions.js'
 * @typedef {(change: Partial<Settings>, done: (refusal?: string) => void) => void} Submit
 *   Saves a change, calls `done` with the reason if it was refused, and then has the form shown again.
 */

/** One setting's control, and the line under it for errors. */
export class SettingField {
  #key;
  #control;
  #setsSeveral;
  #errorLine = el('p', { class: 'host-error', role: 'alert' });
  #editCount = 0;
  /** The host has changed the control and the change is not yet saved, so `show` must not overwrite it. */
  #unsaved = false;
  /** What the control was last given. Writing the same value again would move the caret. */
  #written = '';

  /**
   * @param {keyof Settings | 'member_names'} key
   * @param {import('./controls.js').Control} control
   * @param {Submit} submit
   * @param {boolean} [setsSeveral] The control's value is an object of settings.
   */
  constructor(key, control, submit, setsSeveral = false) {
    this.#setsSeveral = setsSeveral;
    this.#key = key;
    this.#control = control;
    this.element = this.#control.element;
    this.element.append(this.#errorLine);
    this.element.addEventListener('input', () => {
      this.#editCount++;
      this.#unsaved = true;
      this.#written = '';
      setText(this.#errorLine, '');
    });
    this.element.addEventListener('change', () => {
      const [change, submitted] = [this.read(), this.#editCount];
      if (!change) return;
      submit(change, (refusal = '') => {
        if (this.#editCount !== submitted) return;
        setText(this.#errorLine, refusal);
        if (!refusal || !this.#control.typed) this.#unsaved = false;
      });
    });
  }

  /**
   * Gives the setting as the control has it. If that is not valid, it shows why and gives null.
   * @returns {Partial<Settings> | null}
   */
  read() {
    try {
      const value = this.#control.read();
      return this.#setsSeveral ? /** @type {Partial<Settings>} */ (value) : { [this.#key]: value };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#errorLine.replaceChildren(error.message);
      return null;
    }
  }

  /** @param {unknown} value */
  show(value) {
    // The menu of games also depends on which games the server offers.
    const written = JSON.stringify([value, session.games]);
    if (this.#unsaved || this.#written === written) return;
    this.#written = written;
    this.#control.write(value);
  }
}

/** @param {Submit} submit */
export function settingsForm(submit) {
  /** @type {Partial<Settings>} */
  let shown = {};
  /** @param {SettingKey} key */
  function fieldFor(key) {
    const { control, implies, alsoSets } = SETTINGS[key];
    /** @type {Submit} */
    const save = (change, done) => submit({ ...change, ...(change[key] !== null && implies?.(shown)) }, done);
    return new SettingField(key, control(key), save, Boolean(alsoSets));
  }
  const fields = Object.fromEntries(SETTING_KEYS.map((key) => [key, fieldFor(key)]));
  return {
    /** @param {SettingKey[]} keys */
    fields: (...keys) => keys.map((key) => fields[key].element),
    /** @param {SettingKey} key */
    read: (key) => fields[key].read(),
    /** @param {Partial<Settings>} settings */
    show(settings, { started = false, inClub = false } = {}) {
      shown = { ...settings };
      const format = formatOf({ format: settings.format });
      for (const key of SETTING_KEYS) {
        const { fixedOnceStarted, clubOnly, needs, alsoSets, whenNull } = SETTINGS[key];
        const withheld = (started && fixedOnceStarted) || (clubOnly && !inClub) || (needs && settings[needs] === null);
        const value = settings[key] ?? whenNull?.(settings) ?? null;
        fields[key].element.hidden = Boolean(withheld) || !settingApplies(key, format);
        fields[key].show(alsoSets ? { [key]: value, [alsoSets]: settings[alsoSets] } : value);
      }
    },
  };
}
