// Play better as it stands beside a wide board. It is only a few links, so that Move History has the room.
import { button, el } from '../app/dom.js';
import { load } from '../app/on-demand.js';
import { t } from '../app/text.js';
import { session } from '../net/session.js';
import { openPanel } from '../table/panel-controls.js';

/** @import { TableView } from '../table/view.js' */

/** @type {(view: TableView, label?: string, style?: string) => HTMLElement} */
export const lessonButton = (view, label = t('better.lesson'), style = 'text-button') =>
  button(label, async () => (await load(import('../coach/while-waiting.js')))?.openLesson(view), style);

/**
 * Shows only once the game is over. It opens a new tab, so that a rematch is not missed.
 * @type {(view: TableView, until: AbortSignal) => HTMLElement}
 */
export function puzzleLink(view, until) {
  const { game } = view.table;
  const href = session.puzzles.includes(game) ? `puzzles/${game}` : 'puzzles';
  const link = el('a', { class: 'text-button', href, target: '_blank' }, t('home.puzzle'));
  view.follow(() => (link.hidden = view.table.status !== 'over'), until);
  return link;
}

/** @type {import('../table/panel-controls.js').Panel['build']} */
export function build(view, until) {
  const tips = button(t('better.open'), () => openPanel(view, 'learn'), 'text-button');
  return [el('div', 'ways', tips, lessonButton(view), puzzleLink(view, until))];
}
