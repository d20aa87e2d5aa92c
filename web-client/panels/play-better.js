// The Play better sheet: the help that this table allows, the lesson, and a few tips.
import { button, closeSheet, el, redraw } from '../app/dom.js';
import { t } from '../app/text.js';
import { tipsSection } from '../family/rules-sheet.js';
import { reviewLink } from '../table/cards.js';
import { botLevel, givesHints } from '../table/words.js';
import { lessonButton, puzzleLink } from './ways-to-learn.js';

/** @import { TableView } from '../table/view.js' */

/** @param {import('../types.js').Table} table */
function helpState(table) {
  const { status, you, event } = table;
  if (status === 'over') return table.ply ? 'over' : null;
  if (givesHints(table)) return botLevel(table) ? 'bot' : 'teaching';
  if (event) return 'event';
  if (status === 'waiting') return null;
  if (!you) return 'watcher';
  if (you === 'both') return 'shared';
  return table.offers.some(({ what, by }) => what === 'teaching' && by === you) ? 'offered' : 'people';
}

/**
 * Says what help there is, or why there is none and how to get it.
 * @type {(view: TableView, until: AbortSignal) => HTMLElement}
 */
function helpSection(view, until) {
  const element = el('div', 'help');
  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const onBoard = (label, action) =>
    button(label, () => {
      closeSheet();
      return action();
    });
  view.follow(() => {
    const { table } = view;
    const state = helpState(table);
    const asked = table.offers.some(({ what }) => what === 'teaching');
    const teach = () => view.ask(asked ? 'accept' : 'offer', { what: 'teaching' });
    redraw(element, [state, asked], () => [
      state && el('p', {}, t(`better.${state}`)),
      state === 'over' && reviewLink(table),
      (state === 'bot' || state === 'teaching') && onBoard(t('better.hint'), () => view.coach?.hint.ask()),
      state === 'people' && onBoard(t(asked ? 'better.accept' : 'better.offer'), teach),
      state === 'shared' && onBoard(t('better.turnOn'), teach),
    ]);
  }, until);
  return element;
}

/** @type {import('../table/panel-controls.js').Panel['build']} */
export const build = (view, until) => [
  helpSection(view, until),
  el('div', 'ways', lessonButton(view), puzzleLink(view, until)),
  tipsSection(view.table.game, until),
];
