// The sheet that shows a knockout's bracket on a guest's phone.
import { closeSheet } from '../app/dom.js';
import { t } from '../app/text.js';
import { BracketView } from '../event/bracket.js';
import { openSheet } from '../app/sheet.js';

/** @param {import('../types.js').HostedEvent} event */
export const hasBracket = ({ final_round, hide_scores }) => Boolean(final_round) && !hide_scores;

/** @param {import('./model.js').GuestModel} model */
export function openBracket({ live, you }) {
  openSheet(t('bracket.title'), (closed) => {
    const view = new BracketView(closed, { guest: you?.guest });
    live.changed.listen(() => (live.event && hasBracket(live.event) ? view.draw(live.event) : closeSheet()), closed);
    live.followBracket(closed).then(() => view.element.querySelector('.own')?.scrollIntoView({ block: 'center' }));
    return [view.element];
  });
}
