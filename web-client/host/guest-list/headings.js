// What the columns of a guest list hold, going by their headings. These are other services' words, not the reader's.
import { fold } from './names.js';

/**
 * @typedef {'name' | 'first' | 'last' | 'email' | 'id' | 'status' | 'answer' | 'other'} Role
 * A `status` has a known set of values. An `answer` may say anything, and counts only when it plainly means no.
 */

const WHOSE = '(?:(?:attendee|guest|participant|member|player)s? |(?:(?:what is|what s|please enter|enter) )?your )?';

/** @type {[Role, string][]} */
const HEADINGS = [
  ['name', `${WHOSE}(?:full |display |first and last )?names?|nom complet|nombre completo|nome completo|naam`],
  ['name', 'nom|nombre|nome|vor und nachname|nom et prenom|nombre y apellidos?'],
  ['first', `${WHOSE}(?:first ?name|given ?name|forename)s?|first|prenom|vorname|voornaam`],
  ['last', `${WHOSE}(?:last ?name|family ?name|surname)s?|last|nom de famille|nachname|achternaam`],
  ['last', 'apellidos?|cognome|sobrenome'],
  ['email', `${WHOSE}e ?mail(?: ?address| adresse)?|username|adresse e mail|courriel|correo(?: electronico)?`],
  ['id', '(?:user|member|guest|api) ?id|url of member profile'],
  ['status', 'attendee ?status|approval ?status|rsvp(?: status)?'],
  ['answer', '(?:order |ticket )?status|attending|coming|(?:will|can|are) you (?:be )?(?:attend|com|join).*'],
  ['other', 'timestamp|order(?: id| date)?|ticket type|phone(?: number)?|created at|rsvped on|notes?'],
];
const PATTERNS = HEADINGS.map(([role, words]) => ({ role, pattern: new RegExp(`^(?:${words})$`) }));

/** Over a list of names. Beside a column of names they mean something else, such as Meetup's count of companions. */
const PEOPLE = /^(?:(?:guest|attendee|participant|player|member)s?(?: list)?|people|who)$/;

/** @param {string} text */
export const wordsOf = (text) =>
  fold(text.slice(0, 100))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/**
 * The role of each heading, or null for one that is not known.
 * @param {string[]} cells
 * @returns {(Role | null)[]}
 */
export function rolesOf(cells) {
  const words = cells.map(wordsOf);
  const roles = words.map((each) => PATTERNS.find(({ pattern }) => pattern.test(each))?.role ?? null);
  const has = (/** @type {Role} */ role) => roles.includes(role);
  // "Name" beside "Vorname" is a surname, and "Nombre" beside "Apellidos" a first name.
  if (has('name') && has('first') !== has('last')) roles[roles.indexOf('name')] = has('first') ? 'last' : 'first';
  if (has('name') || has('first') || has('last')) return roles;
  return roles.map((role, column) => (PEOPLE.test(words[column]) ? 'name' : role));
}

const COMING = /^(?:attending|checked in|approved|yes|y|going|confirmed|accepted|registered|true|1)$/;
const NOT_COMING =
  /^(?:no|n|not|false|sorry|declined?|wait ?list(?:ed)?|pending|invited|cancell?ed|refunded|transferred|deleted)\b/;

/**
 * Why a row's status keeps its guest out, or null if it does not.
 * @type {(role: Role | null, cell: string) => 'not_coming' | 'unknown_status' | null}
 */
export function objectionTo(role, cell) {
  if (role !== 'status' && role !== 'answer') return null;
  const words = wordsOf(cell);
  if (!words || COMING.test(words) || words === 'not checked in') return null;
  if (NOT_COMING.test(words)) return 'not_coming';
  return role === 'status' ? 'unknown_status' : null;
}
