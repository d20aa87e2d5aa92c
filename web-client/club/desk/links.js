// The links between the desks of a club and of its evenings, and the link that runs an evening again.
import { el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { shareSecret } from '../../host/desk-secrets.js';
import { clubPath, runAgainPath } from '../address.js';
import './words.js';

/** @import { DeskModel } from '../../host/desk/model.js' */

/**
 * A link to a page that opens another desk of the same club, which has the same secret.
 * @param {DeskModel} model
 * @param {{code: string, title: string}} desk
 * @param {Record<string, string>} attributes
 * @param {import('../../app/dom.js').Child[]} children
 */
export function deskLink(model, desk, attributes, ...children) {
  const link = el('a', attributes, ...children);
  link.onclick = link.onauxclick = link.oncontextmenu = () => shareSecret(model.code, desk);
  return link;
}

/** @type {(model: DeskModel, evening?: {code: string, title: string}, style?: string) => HTMLElement} */
export const runAgainLink = (model, evening = { code: model.code, title: '' }, style = 'button') =>
  deskLink(model, evening, { class: style, href: runAgainPath(evening.code) }, t('again.title'));

/**
 * The link from an evening's desk to its club's. It is hidden while the evening has no club.
 * @type {(model: DeskModel) => import('../../host/desk/page.js').Panel}
 */
export function clubDeskLink(model) {
  const element = el('div', 'host-stack');
  function draw() {
    const { club } = model.event;
    element.hidden = !club;
    if (!club) return;
    const attributes = { class: 'button', href: clubPath(club.club, 'host') };
    redraw(element, club, () => [
      deskLink(model, { code: club.club, title: club.name }, attributes, t('clubDesk.open')),
    ]);
  }
  return { element, draw };
}
