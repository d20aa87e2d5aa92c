// The link that guests scan or type.
import { eventPath, root } from '../app/router.js';
import { worksOnlyHere } from '../share/link.js';

/**
 * `address` is where to type the `code`, and `onlyHere` says that no phone can follow the `url`.
 * @param {{event: string, share_url: string | null}} event
 */
export function joinLink({ event, share_url }) {
  const home = share_url ?? root;
  const url = new URL(eventPath(event), home).href;
  return { url, address: home.replace(/^https?:\/\/|\/$/g, ''), code: event, onlyHere: worksOnlyHere(url) };
}
