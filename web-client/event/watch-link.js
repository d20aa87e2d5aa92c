// Builds the links that a host or a guest may pass on. They carry the read-only code, so nobody can join through them.
import { eventPath, root } from '../app/router.js';

/** @import { HostedEvent } from '../types.js' */

/** The watching page, which becomes the recap at the end. @param {string} code The read-only code. */
export const watchPath = (code) => `${eventPath(code)}/watch`;

/** Whether that page has anything to show. @param {HostedEvent} event */
export const canBeWatched = ({ phase, watching, recap }) => (phase === 'ended' ? recap : watching);

/** @type {(event: HostedEvent, page: 'watch' | 'embed') => string} */
export const sharedUrl = ({ watch, share_url }, page) => new URL(`${eventPath(watch)}/${page}`, share_url ?? root).href;
