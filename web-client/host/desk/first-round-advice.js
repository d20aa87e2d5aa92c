// A line in the desk's header, before the first round, that suggests a number of rounds or offers to set the seeds.
import { button, el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { formatOf } from '../../event/formats/index.js';
import { openSeeds, seedsOf } from './seeds-sheet.js';

/** @import { DeskModel } from './model.js' */

/** @type {(model: DeskModel) => {text: string, label: string, act: () => unknown} | null} */
function adviceFor(model) {
  const { event, desk } = model;
  const format = formatOf(event);
  if (event.phase !== 'gathering') return null;
  if (format.settings.includes('seeds')) {
    const count = seedsOf(model).length;
    return {
      text: count ? t('seeds.some', { count }) : t('seeds.none'),
      label: t('seeds.open'),
      act: () => openSeeds(model),
    };
  }
  const { guests } = desk.counts;
  const count = guests >= 2 && format.suggestedRounds?.(guests);
  if (!count || count === desk.settings.rounds) return null;
  const repeats = desk.settings.rounds > guests - 1 + (guests % 2);
  return {
    text: t(repeats ? 'advice.repeats' : 'advice.rounds', { count, guests, rounds: desk.settings.rounds }),
    label: t('advice.use', { count }),
    act: () => model.configure({ rounds: count }),
  };
}

/** @param {DeskModel} model */
export function adviceLine(model) {
  const element = el('div', 'desk-advice');
  return {
    element,
    draw() {
      const advice = adviceFor(model);
      redraw(element, advice, () => (advice ? [el('p', 'quiet', advice.text), button(advice.label, advice.act)] : []));
    },
  };
}
