// What is worth deciding before the first round: how many rounds, or the seeds.
import { button, el, redraw } from '../../app/dom.js';
import { t } from '../../app/text.js';
import { formatOf } from '../../event/formats/index.js';
import { openSeeds, seedsOf } from './seeds-sheet.js';

/** @import { Hosting } from './model.js' */

/** @type {(hosting: Hosting) => {text: string, label: string, act: () => unknown} | null} */
function adviceFor(hosting) {
  const { event, desk } = hosting;
  const format = formatOf(event);
  if (event.phase !== 'gathering') return null;
  if (format.settings.includes('seeds')) {
    const count = seedsOf(hosting).length;
    return {
      text: count ? t('seeds.some', { count }) : t('seeds.none'),
      label: t('seeds.open'),
      act: () => openSeeds(hosting),
    };
  }
  const { guests } = desk.counts;
  const count = guests >= 2 && format.suggestedRounds?.(guests);
  if (!count || count === desk.settings.rounds) return null;
  const repeats = desk.settings.rounds > guests - 1 + (guests % 2);
  return {
    text: t(repeats ? 'advice.repeats' : 'advice.rounds', { count, guests, rounds: desk.settings.rounds }),
    label: t('advice.use', { count }),
    act: () => hosting.configure({ rounds: count }),
  };
}

/** @param {Hosting} hosting */
export function adviceLine(hosting) {
  const element = el('div', 'desk-advice');
  return {
    element,
    draw() {
      const advice = adviceFor(hosting);
      redraw(element, advice, () => (advice ? [el('p', 'quiet', advice.text), button(advice.label, advice.act)] : []));
    },
  };
}
