// Follows each stone through a game. A stone is a number, so it keeps its colour on every screen.

/** @import { Move, Position, Step } from '../types.js' */

/**
 * A moment in a move: the stones in each hole and in the hand, what has just happened, and at which holes.
 * @typedef {object} Frame
 * @property {number[][]} holes
 * @property {number[]} hand
 * @property {'rest' | 'lift' | 'drop' | 'capture' | 'sweep' | 'gather'} kind A capture or sweep is shown, then gathered.
 * @property {number[]} at
 */

/** @type {(holes: number[][]) => Frame} */
export const atRest = (holes) => ({ holes, hand: [], kind: 'rest', at: [] });

/** @type {(before: number[][], steps: Step[]) => Frame[]} */
export function framesOf(before, steps) {
  const holes = before.map((stones) => [...stones]);
  /** @type {number[]} */
  const hand = [];
  /** @type {Frame[]} */
  const frames = [];
  /** @type {(kind: Frame['kind'], at: number[]) => void} */
  const record = (kind, at) =>
    void frames.push({ holes: holes.map((stones) => [...stones]), hand: [...hand], kind, at });
  /** @param {{from: number, count: number}} step */
  const take = ({ from, count }) => holes[from].splice(holes[from].length - count);

  /** @type {number[]} */
  let sources = [];
  steps.forEach((step, index) => {
    if (step.kind === 'lift') {
      hand.push(...take(step));
      record('lift', [step.from]);
    } else if (step.kind === 'drop') {
      for (const hole of step.into) {
        holes[hole].push(...hand.splice(-1));
        record('drop', [hole]);
      }
    } else {
      // The steps of one capture, or of the sweep, fly together.
      if (steps[index - 1]?.kind !== step.kind) record(step.kind, (sources = []));
      sources.push(step.from);
      holes[step.to].push(...take(step));
      if (steps[index + 1]?.kind !== step.kind) record('gather', [step.to]);
    }
  });
  return frames;
}

/**
 * The stones in each hole after the first `ply` moves.
 * @param {{start: Position, history: Move[]}} game
 * @param {number} ply
 */
export function holesAfter({ start, history }, ply) {
  let stones = 0;
  const first = [...start.pits, ...start.stores].map((count) => Array.from({ length: count }, () => stones++));
  return history.slice(0, ply).reduce((holes, { steps }) => framesOf(holes, steps).pop()?.holes ?? holes, first);
}

/** @type {(move: Move) => number[]} */
export const holesChangedBy = ({ steps }) =>
  steps.flatMap((step) => (step.kind === 'drop' ? step.into : step.kind === 'lift' ? step.from : [step.from, step.to]));
