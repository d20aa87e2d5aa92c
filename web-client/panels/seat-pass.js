// Links that move a seat to another device or browser.
import { closeSheet, el } from '../app/dom.js';
import { tablePath } from '../app/router.js';
import { t } from '../app/text.js';
import { shareLink } from '../table/share-link.js';
import { expiryNote } from './expiry-note.js';
import { openSheet } from './sheet.js';

/** @import { Seat } from '../types.js' @import { Visit } from '../table/visit.js' */

/** @type {(visit: Visit, request: string, title: string, advice: string) => Promise<void>} */
async function showPass(visit, request, title, advice) {
  const answer = await visit.ask(request);
  if (!answer || visit.until.aborted) return;
  const holder = () => visit.table.seats[/** @type {Seat} */ (answer.seat)]?.player;
  const holderBefore = holder();
  openSheet(title, (closed) => {
    visit.changed.listen(() => holder() !== holderBefore && closeSheet(), closed);
    // After the #, the pass reaches no server's or proxy's log.
    const link = shareLink(`${tablePath(answer.table)}#pass=${encodeURIComponent(answer.pass)}`);
    return [el('p', {}, advice), link, expiryNote(answer)];
  });
}

/** @param {Visit} visit */
export const carrySeat = (visit) => showPass(visit, 'carry_seat', t('action.carry'), t('pass.carry'));

/** @param {Visit} visit */
export const inviteBack = (visit) => showPass(visit, 'invite_back', t('action.inviteBack'), t('pass.invite'));
