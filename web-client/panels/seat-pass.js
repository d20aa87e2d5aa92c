// The sheets that show a seat pass, which is a link that moves a seat to another device or browser.
import { closeSheet, el } from '../app/dom.js';
import { tablePath } from '../app/router.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { expiryNote } from '../share/expiry-note.js';
import { shareLink } from '../share/link.js';

/** @import { TableView } from '../table/view.js' */

/** @type {(view: TableView, request: 'carry_seat' | 'invite_back', title: string, advice: string) => Promise<void>} */
async function showPass(view, request, title, advice) {
  const answer = await view.ask(request);
  if (!answer || view.until.aborted) return;
  const holder = () => view.table.seats[answer.seat]?.player;
  const holderBefore = holder();
  openSheet(title, (closed) => {
    view.changed.listen(() => holder() !== holderBefore && closeSheet(), closed);
    // The pass goes after the #, so that it reaches no server's or proxy's log.
    const link = shareLink(`${tablePath(answer.table)}#pass=${encodeURIComponent(answer.pass)}`);
    return [el('p', {}, advice), link, expiryNote(answer)];
  });
}

/** @param {TableView} view */
export const carrySeat = (view) => showPass(view, 'carry_seat', t('action.carry'), t('pass.carry'));

/** @param {TableView} view */
export const inviteBack = (view) => showPass(view, 'invite_back', t('action.inviteBack'), t('pass.invite'));
