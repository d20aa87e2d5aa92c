// Everything in which the formats differ on screen. Other modules ask `formatOf()`, and never test which format it is.
// To add one, write its file in this folder, list it here, and give it words: a catalogue key that ends in a format's id
// is used in place of the usual one.
import { t, tryText } from '../../app/text.js';
import { knockout } from './knockout.js';
import { mixer } from './mixer.js';
import { roundRobin } from './round-robin.js';
import { swiss } from './swiss.js';

/** @import { HostedEvent, You } from '../types.js' */

/**
 * @typedef {object} EventFormat
 * @property {boolean} hasRounds
 * @property {boolean} casual Guests talk between meetings, and may ask for someone else.
 * @property {(keyof import('../types.js').Settings)[]} settings Those that apply only to some formats.
 * @property {string[]} scoring The paragraphs that explain its places, each as `standings.NAME.how`.
 * @property {(event: HostedEvent, round: number) => string} roundName
 * @property {(event: HostedEvent) => string} startLabel For the desk's button that starts what comes next.
 * @property {(event: HostedEvent) => boolean} showsPoints
 * @property {(guests: number) => number} [suggestedRounds]
 * @property {(event: HostedEvent, you: You) => string | null} [stepFor] A `step.` key for a guest who has no meeting,
 *   where the format has more to say than their status does.
 */

/** @satisfies {Record<string, EventFormat>} */
const FORMATS = { mixer, swiss, round_robin: roundRobin, knockout };

/** @typedef {keyof typeof FORMATS} FormatId */

export const FORMAT_IDS = /** @type {FormatId[]} */ (Object.keys(FORMATS));

/** @type {(event: {format: unknown}) => EventFormat} */
export const formatOf = ({ format }) => FORMATS[/** @type {FormatId} */ (format)] ?? mixer;

/**
 * The format's own wording of a text if it has one, and otherwise the usual.
 * @type {(event: HostedEvent, key: import('../../app/text.js').Key) => string}
 */
export const textFor = ({ format }, key) => tryText(`${key}.${format}`) || t(key);
