// Looks up text in the catalogue of the reader's language.
import play from '../catalogues/en/play.js';

/**
 * @typedef {import('../catalogues/keys.js').Key} Key
 * @typedef {Record<string, string | Record<string, string>>} Catalogue
 */

/**
 * Further catalogues, by language: `fr: () => import('../catalogues/fr.js')`.
 * @type {Record<string, () => Promise<{default: Catalogue}>>}
 */
const TRANSLATIONS = {};

/** @type {Catalogue} */
export const english = { ...play };
/** @type {Catalogue} */
let translation = {};
let plurals = new Intl.PluralRules('en');

/**
 * Switches to the first of the reader's languages that has a catalogue, and gives it. English fills any gaps.
 * @param {readonly string[]} preferred
 */
export async function chooseLanguage(preferred, translations = TRANSLATIONS) {
  const language = preferred.map((tag) => tag.split('-')[0]).find((tag) => tag === 'en' || tag in translations) ?? 'en';
  translation = (await translations[language]?.())?.default ?? {};
  plurals = new Intl.PluralRules(language);
  return language;
}

/**
 * @param {Key} key
 * @param {Record<string, string | number>} [values] For each `{placeholder}`. `count` also picks the plural form.
 */
export function t(key, values = {}) {
  const entry = translation[key] ?? english[key];
  const text = typeof entry === 'string' ? entry : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = String(values[name]);
    // A right-to-left name would otherwise reorder the sentence around it.
    return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(value) ? `\u2068${value}\u2069` : value;
  });
}

/**
 * Like `t`, but gives '' for an unknown key. Use it for keys built from the server's codes, which may be new.
 * @type {(key: string, values?: Record<string, string | number>) => string}
 */
export const tryText = (key, values) => (key in english ? t(/** @type {Key} */ (key), values) : '');

/** @type {(parts: (string | false | null | undefined)[]) => string} */
export const joinWithDots = (parts) => parts.filter(Boolean).join(' · ');
