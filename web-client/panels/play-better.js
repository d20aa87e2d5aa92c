// The Play better panel: the help that this table allows, ways to learn, and the rules. What its buttons open loads on
// demand.
import { getSaved } from '../app/device.js';
import { button, closeSheet, el, redraw } from '../app/dom.js';
import { load } from '../app/on-demand.js';
import { t, tryText } from '../app/text.js';
import { session } from '../net/session.js';
import { reviewLink } from '../table/cards.js';
import { botLevel, gameName, givesHints } from '../table/words.js';

/** @import { TableView } from '../table/view.js' */

const rulesSheet = () => load(import('../family/rules-sheet.js'));
const offers = () => load(import('../coach/while-waiting.js'));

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
export function build(view, until, docked) {
  const { game, show_landings } = view.table;
  const goal = el('p', {}, tryText(`game.${game}.goal`));
  const teach = async () => (await offers())?.openLesson(view);
  const newcomer = !docked && !getSaved('lessons').includes(game);
  const lesson = newcomer
    ? button(t('better.newcomer', { game: gameName(game) }), teach, 'button main')
    : button(t('better.lesson'), teach, 'text-button');
  // Puzzles open in a new tab, so that nobody leaves their seat for one.
  const href = session.puzzles.includes(game) ? `puzzles/${game}` : 'puzzles';
  const puzzle = el('a', { class: 'text-button', href, target: '_blank' }, t('home.puzzle'));
  if (docked) {
    const openRules = async () => (await rulesSheet())?.openRules(game, show_landings);
    const openAbout = async () => (await load(import('./about.js')))?.openAbout();
    const rules = button(t('learn.open'), openRules, 'text-button');
    const about = button(t('about.title'), openAbout, 'text-button');
    return [goal, helpSection(view, until), el('div', 'ways', rules, lesson, puzzle, about)];
  }
  const rules = el('div', 'lesson', goal);
  rulesSheet().then((loaded) => loaded?.fillWithRules(rules, game, show_landings, until));
  return [newcomer && lesson, helpSection(view, until), el('div', 'ways', !newcomer && lesson, puzzle), rules];
}
