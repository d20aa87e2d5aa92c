// Agreeing to stop: what it means, and what the count would be.
import { button, closeSheet, el, setText } from '../app/dom.js';
import { t } from '../app/text.js';
import { about, SEATS } from '../table/words.js';
import { openSheet } from './sheet.js';

/** @param {import('../types.js').Table} table */
function forecast(table) {
  const { pits, stores } = table.position;
  const [south, north] = SEATS.map((seat, index) =>
    pits.reduce((sum, count, pit) => sum + (table.board.pits[pit].owner === seat ? count : 0), stores[index]),
  );
  const score = t('score', { first: Math.max(south, north), second: Math.min(south, north) });
  return south === north
    ? t('stop.level', { score })
    : about(table, south > north ? 'south' : 'north', 'stop.win', { score });
}

/** @param {import('../table/visit.js').Visit} visit */
export function openStopping(visit) {
  const { you, offers } = visit.table;
  const accepting = offers.some(({ what, by }) => what === 'stop' && by !== you);
  function agree() {
    closeSheet();
    return visit.ask(accepting ? 'accept' : 'offer', { what: 'stop' });
  }
  openSheet(t('action.stop'), (closed) => {
    const count = el('p', { class: 'forecast', role: 'status' });
    visit.follow(() => setText(count, forecast(visit.table)), closed);
    const label = t(accepting || you === 'both' ? 'action.stop' : 'stop.offer');
    return [
      el('p', {}, t('stop.explain')),
      count,
      el('div', 'actions', button(t('action.cancel'), closeSheet), button(label, agree, 'button main')),
    ];
  });
}
