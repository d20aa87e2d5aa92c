// The sheet for stopping a game by agreement. It explains what that means, and shows what the result would be.
import { button, closeSheet, el, setText } from '../../app/dom.js';
import { openSheet } from '../../app/sheet.js';
import { t } from '../../app/text.js';
import { scoreLine, SEATS, sentenceAbout } from '../words.js';

/** @param {import('../../types.js').Table} table */
export function resultIfStopped(table) {
  const { pits, stores } = table.position;
  const [south, north] = SEATS.map((seat, index) =>
    pits.reduce((sum, count, pit) => sum + (table.board.pits[pit].owner === seat ? count : 0), stores[index]),
  );
  const score = scoreLine([south, north]);
  return south === north
    ? t('stop.level', { score })
    : sentenceAbout(table, south > north ? 'south' : 'north', 'stop.win', { score });
}

/** @param {import('../view.js').TableView} view */
export function openStopping(view) {
  const { you, offers } = view.table;
  const accepting = offers.some(({ what, by }) => what === 'stop' && by !== you);
  function agree() {
    closeSheet();
    return view.ask(accepting ? 'accept' : 'offer', { what: 'stop' });
  }
  openSheet(t('action.stop'), (closed) => {
    const count = el('p', { class: 'forecast', role: 'status' });
    view.follow(() => setText(count, resultIfStopped(view.table)), closed);
    const label = t(accepting || you === 'both' ? 'action.stop' : 'stop.offer');
    return [
      el('p', {}, t('stop.explain')),
      count,
      el('div', 'actions', button(t('action.cancel'), closeSheet), button(label, agree, 'button main')),
    ];
  });
}
