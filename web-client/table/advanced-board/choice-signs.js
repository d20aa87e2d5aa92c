// Builds the arrows and signs that show a move's choices on the pits, and their labels for screen readers.
import { el } from '../../app/dom.js';
import { t, tryText } from '../../app/text.js';
import { wayRound } from '../../board/directions.js';

/** @import { Choice, Geometry } from '../../types.js' */

/** @type {(board: Geometry, from: number, to: number) => HTMLElement} */
function arrow({ pits }, from, to) {
  const element = el('span', 'arrow');
  const radians = Math.atan2(pits[to].row - pits[from].row, pits[to].column - pits[from].column);
  element.style.setProperty('--heading', `${radians}rad`);
  return element;
}

/** @type {(board: Geometry, start: number, choice: Choice, choices: Choice[]) => HTMLElement} */
export function signFor(board, start, { kind, pit }, choices) {
  // This is the other kichwa (end of the front row), or the house that a safari leaves.
  const otherPit = choices.find((choice) => choice.pit !== pit)?.pit ?? start;
  const word = tryText(`choice.sign.${kind}`);
  return el(
    'span',
    `sign ${kind}`,
    kind === 'direction' && arrow(board, start, pit),
    kind === 'kichwa' && arrow(board, pit, otherPit),
    kind === 'safari' && arrow(board, otherPit, pit),
    word,
  );
}

/** @type {(board: Geometry, start: number, choice: Choice, label: string) => string} */
export const labelFor = (board, start, { kind, pit }, label) =>
  kind === 'direction' ? t(`choice.${wayRound(board, start, pit)}`, { label }) : t(`choice.label.${kind}`, { label });
