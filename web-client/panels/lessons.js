// What Play better teaches about each game. The words are in the catalogue, under `rule.NAME` and `tip.NAME`.

/**
 * A rule, shown by one move of South's.
 * @typedef {{name: string, pits: number[], stores: number[], steps: import('../types.js').Step[]}} Rule
 */

/** @type {(from: number, into: number[]) => import('../types.js').Step[]} */
const sowing = (from, into) => [
  { kind: 'lift', from, count: into.length },
  { kind: 'drop', into },
];

/** @type {Rule[]} */
const [sow, again, capture, captureAlone, noCaptureAlone, end] = [
  { name: 'sow', pits: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], stores: [0, 0], steps: sowing(4, [5, 12, 6, 7]) },
  { name: 'again', pits: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], stores: [0, 0], steps: sowing(2, [3, 4, 5, 12]) },
  {
    name: 'capture',
    pits: [3, 2, 4, 0, 5, 1, 2, 3, 6, 1, 4, 2],
    stores: [8, 7],
    steps: [
      ...sowing(1, [2, 3]),
      { kind: 'capture', from: 3, to: 12, count: 1 },
      { kind: 'capture', from: 8, to: 12, count: 6 },
    ],
  },
  {
    name: 'captureAlone',
    pits: [1, 0, 0, 2, 0, 0, 2, 0, 0, 3, 0, 1],
    stores: [19, 20],
    steps: [...sowing(0, [1]), { kind: 'capture', from: 1, to: 12, count: 1 }],
  },
  { name: 'noCaptureAlone', pits: [1, 0, 0, 2, 0, 0, 2, 0, 0, 3, 0, 1], stores: [19, 20], steps: sowing(0, [1]) },
  {
    name: 'end',
    pits: [0, 0, 0, 0, 0, 1, 3, 0, 0, 2, 0, 0],
    stores: [24, 18],
    steps: [
      ...sowing(5, [12]),
      { kind: 'sweep', from: 6, to: 13, count: 3 },
      { kind: 'sweep', from: 9, to: 13, count: 2 },
    ],
  },
];

const kalahTips = ['count', 'order', 'guard', 'hunt', 'ending'];

/** @type {Record<string, {rules: Rule[], tips: string[]} | undefined>} */
export const LESSONS = {
  kalah: { rules: [sow, again, capture, captureAlone, end], tips: kalahTips },
  'kalah-standard': { rules: [sow, again, capture, noCaptureAlone, end], tips: kalahTips },
};
