// Lists the event formats, and defines how they may differ on screen. Other modules call `formatOf()` and never test
// which format it is. To add a format, write its file in this folder, list it in `FORMATS`, and give it the words
// `format.ID` and `setting.format.ID.hint`. To reword a text that `textForFormat()` shows, add the key `KEY.ID`.
import { t, tryText } from '../../app/text.js';
import { arena } from './arena.js';
import { knockout } from './knockout.js';
import { mixer } from './mixer.js';
import { roundRobin } from './round-robin.js';
import { swiss } from './swiss.js';

/** @import { Format, HostedEvent, You } from '../../types.js' */

/**
 * @typedef {object} EventFormat
 * @property {boolean} hasRounds
 * @property {boolean} casual Guests talk between meetings, and may ask for someone else.
 * @property {boolean} [continuous] A guest's phone takes them from game to game, and always shows how they stand.
 * @property {boolean} [closesAtStart] A guest who comes after the start cannot play.
 * @property {(keyof import('../../types.js').Settings)[]} settings The format-specific settings that it uses.
 * @property {string[]} scoring The paragraphs that explain its standings. NAME is the key `standings.NAME.how`.
 * @property {(event: HostedEvent, round: number) => string} roundName
 * @property {(event: HostedEvent) => string} startLabel The label of the desk's button that starts the next round.
 * @property {(event: HostedEvent) => boolean} showsPoints
 * @property {(guests: number) => number} [suggestedRounds]
 * @property {(event: HostedEvent, you: You) => string | null} [stepFor] What to tell a guest who has no meeting, as the
 *   rest of a key that begins `step.`. Null leaves it to the guest's status.
 */

/** @type {Record<Format, EventFormat>} */
const FORMATS = { mixer, swiss, round_robin: roundRobin, knockout, arena };

export const FORMAT_IDS = /** @type {Format[]} */ (Object.keys(FORMATS));

/** @type {(event: {format: unknown}) => EventFormat} */
export const formatOf = ({ format }) => FORMATS[/** @type {Format} */ (format)] ?? mixer;

/**
 * Whether a competition has begun. Its guests then get no icebreakers and no rules for beginners.
 * @param {HostedEvent} event
 */
export const isCompeting = (event) => !formatOf(event).casual && event.phase !== 'gathering';

/**
 * Whether a setting has any effect in a format. A setting that no format lists applies to all of them.
 * @type {(key: EventFormat['settings'][number], format: EventFormat) => boolean}
 */
export const settingApplies = (key, format) =>
  format.settings.includes(key) || Object.values(FORMATS).every(({ settings }) => !settings.includes(key));

/**
 * The format's own wording of a text if it has one, and otherwise the usual wording.
 * @type {(event: {format: string}, key: import('../../app/text.js').Key, values?: Record<string, string>) => string}
 */
export const textForFormat = ({ format }, key, values) => tryText(`${key}.${format}`, values) || t(key, values);
