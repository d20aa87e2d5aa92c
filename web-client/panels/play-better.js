// Play better: the game's goal beside the board, and its rules in a sheet. The rules load only when asked for.
import { button, el, fill } from '../app/dom.js';
import { t, tryText } from '../app/text.js';
import { load } from '../net/session.js';

const rulesSheet = () => load(import('../family/rules-sheet.js'));

/** @type {import('../table/panels.js').Panel['build']} */
export function build({ table }, until, docked) {
  const { game, show_landings } = table;
  const goal = el('p', {}, tryText(`game.${game}.goal`));
  if (docked) {
    const rules = button(t('learn.open'), async () => (await rulesSheet())?.openRules(game, show_landings));
    const about = button(t('about.title'), async () => (await load(import('./about.js')))?.openAbout(), 'text-button');
    return [goal, el('div', 'actions', rules, about)];
  }
  const rules = el('div', 'lesson', goal);
  rulesSheet().then((loaded) => loaded && !until.aborted && fill(rules, loaded.rulesOf(game, show_landings, until)));
  return [rules];
}
