// What a table adds when its creator has invited an earlier opponent: whom it waits for, and declining or blocking.
import { button, el } from '../app/dom.js';
import { go } from '../app/router.js';
import { t } from '../app/text.js';
import { session } from '../net/session.js';
import { confirmBlock, opponentName } from '../people/opponents.js';

/** @typedef {ReturnType<typeof invitationOf>} Invitation */

/** @param {import('./view.js').TableView} view */
function invitationOf(view) {
  const isForReader = () => view.table.invitation?.player === session.player;
  const name = () => opponentName(view.table.invitation);
  const decline = async () => (await view.ask('decline_invitation')) && go('', { replace: true });
  return {
    waitingText: () => [
      el('h2', {}, t('invitation.waiting', { name: name() })),
      el('p', 'quiet', t('invitation.where')),
    ],
    declineButton: () => isForReader() && button(t('action.decline'), decline),
    blockButton() {
      const sender = view.table.seats[view.table.creator];
      if (!isForReader() || !sender) return null;
      return button(
        t('opponent.block', { name: opponentName(sender) }),
        () => confirmBlock(sender, decline),
        'text-button',
      );
    },
    endingText: () =>
      view.table.invitation?.declined
        ? t(`invitation.declined.${isForReader() ? 'you' : 'named'}`, { name: name() })
        : '',
  };
}

/** @param {import('./view.js').TableView} view */
export const attach = (view) => (view.invitation = invitationOf(view));
