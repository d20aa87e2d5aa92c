// Recognises what each column of a guest list holds from its heading. The patterns match other services' exports, so
// they are not in the catalogue.

/**
 * @typedef {'name' | 'first' | 'last' | 'email' | 'id' | 'time' | 'status' | 'answer' | 'other'} Role
 * A `status` is a service's own word on who is coming. An `answer` looks like one, but the host must confirm it.
 */

const WHOSE =
  '(?:(?:attendee|guest|participant|member|player)s? |ticket (?=full|first|last|e ?mail)|(?:(?:what is|what s|please enter|enter) )?your )?';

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
  ['time', 'timestamp|created at|rsvped on'],
  ['other', 'order(?: id| date)?|ticket (?:type|tier|price|quantity)|phone(?: number)?|notes?'],
  ['other', '(?:buyer|purchaser) .+|event (?:name|id|start .+|timezone|location)|seating location \\d'],
];
const PATTERNS = HEADINGS.map(([role, words]) => ({ role, pattern: new RegExp(`^(?:${words})$`) }));

/** Headings that mean names only if no other column does. In Meetup's export, "Guests" counts a member's companions. */
const PEOPLE = /^(?:(?:guest|attendee|participant|player|member)s?(?: list)?|people|who)$/;

/**
 * Reduces text to lower-case words without accents, as the patterns here expect. It must not be used to decide whether
 * two names are the same.
 * @param {string} text
 */
export const plainWords = (text) =>
  text
    .slice(0, 100)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/**
 * The role of each heading, or null for one that is not known.
 * @param {string[]} cells
 * @returns {(Role | null)[]}
 */
export function rolesOf(cells) {
  const words = cells.map(plainWords);
  const roles = words.map((each) => PATTERNS.find(({ pattern }) => pattern.test(each))?.role ?? null);
  const has = (/** @type {Role} */ role) => roles.includes(role);
  // "Name" beside "Vorname" is a surname, and "Nombre" beside "Apellidos" a first name.
  if (has('name') && has('first') !== has('last')) roles[roles.indexOf('name')] = has('first') ? 'last' : 'first';
  if (has('name') || has('first') || has('last')) return roles;
  return roles.map((role, column) => (PEOPLE.test(words[column]) ? 'name' : role));
}

/** Whether each row is a ticket, of which one person may hold several. @param {string[]} header */
export const listsTickets = (header) =>
  !rolesOf(header).includes('time') && header.some((cell) => /^(?:order|ticket)\b/.test(plainWords(cell)));
