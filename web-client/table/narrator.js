// Reports changes at a table through toasts, sounds and announcements for screen readers.
import { announce, explain, toast } from '../app/notices.js';
import { load } from '../app/on-demand.js';
import { t } from '../app/text.js';
import { buzz, click, pace } from '../board/sound-and-motion.js';
import { effectsOf, endingText, moveTitle, nameOf, otherSeat, scoreOf, statusText } from './words.js';

/** @import { Table } from '../types.js' */

/** @type {(before: Table, table: Table) => void} */
export function narrate(before, table) {
  const { you, status, position } = table;
  const moves = table.history.slice(before.ply).slice(-3);
  const tookBack = table.takebacks !== before.takebacks;
  if (tookBack) toast(t('event.takeback'));
  if (before.status === 'waiting' && status === 'playing' && before.you && you && you !== 'both') {
    toast(t('event.sat', { name: nameOf(table, otherSeat(you)) }));
  }
  if (moves.length || tookBack || status !== before.status) {
    const sentences = moves.flatMap((move) => [
      moveTitle(table, move),
      ...effectsOf(table, move).map(({ text }) => text),
    ]);
    announce(
      [...sentences, statusText(table, position.turn), scoreOf(table), endingText(table)].filter(Boolean).join('. '),
    );
    if (moves.length && !pace()) click();
    if (status === 'playing' && position.turn === you && (before.position.turn !== you || before.status !== status))
      buzz();
  } else if (
    // A table with `re` answers this player's own withdrawal, which needs no toast.
    !('re' in table) &&
    table.help === before.help &&
    before.offers.some(({ by, what }) => by === you && !table.offers.some((offer) => offer.what === what))
  ) {
    toast(t('event.offerGone'));
  }
}

/** @param {import('./view.js').TableView} view */
export function relayTalkAndRefusals(view) {
  view.live.refused.listen(({ code, reason }) => toast(explain({ code, reason })));
  view.live.talked.listen(async (talk) => (await load(import('./incoming-talk.js')))?.receiveTalk(view, talk));
}
