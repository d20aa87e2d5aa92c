// Builds the link that guests scan or type to join an event, or to reach a club's page.
import { eventPath, root } from '../app/router.js';
import { clubPath, isClub } from '../club/address.js';
import { worksOnlyHere } from '../share/link.js';

/**
 * An address without the parts that nobody needs to type.
 * @param {string} url
 */
export const asTyped = (url) => url.replace(/^https?:\/\/|\/$/g, '');

/**
 * Guests either follow `url`, or open `address` and type `code`. `onlyHere` means that the link works only on this
 * machine, so no phone can follow it.
 * @param {{event: string, share_url: string | null, club?: {club: string}}} message
 */
export function joinLink(message) {
  const { event, share_url } = message;
  const home = share_url ?? root;
  const url = new URL(isClub(message) ? clubPath(event) : eventPath(event), home).href;
  return { url, address: asTyped(home), code: event, onlyHere: worksOnlyHere(url) };
}
