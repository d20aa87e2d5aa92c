// Works out where the holes of a two-row board lie, and the stones in a hole. All lengths are pixels.

/**
 * @import { Geometry, Seat } from '../types.js'
 * @typedef {{x: number, y: number, width: number, height: number}} Box Placed by its centre.
 * @typedef {object} Place
 * @property {Box} cell The hole with its count: what a finger can hit.
 * @property {Box} bowl
 * @property {Box} bed Where stones may lie.
 * @property {string} side The side of the cell that has the count.
 * @typedef {{upright: boolean, pitch: number, places: Place[], width: number, height: number, stone: number}} Layout
 * @typedef {(index: number, count: number) => {x: number, y: number}} Spots Where each stone of a heap lies in its bed.
 */

const LARGEST_PITCH = 132;

/**
 * Fits a board into a space, upright if the space is. The `near` player gets the left column or the lower row.
 * @param {Geometry} geometry
 * @param {number} width
 * @param {number} height
 * @param {Seat} near
 */
export function layOut({ rows, columns, pits }, width, height, near, largestPitch = LARGEST_PITCH) {
  const upright = height > width;
  // Worked out for South's wide board, in units of the distance between pits, then turned and scaled.
  const [rim, store, gutter, label] = [0.2, 1.1, 0.24, upright ? 0.98 : 0.62];
  const length = columns + 2 * (rim + store);
  const besidePits = rows * label + gutter + rim;
  const [longSide, shortSide] = upright ? [height, width] : [width, height];
  const pitch = Math.min(largestPitch, longSide / length, shortSide / (besidePits + rows * 0.9));
  // Spare room stretches the pits into ovals.
  const pit = Math.min(upright ? 1.5 : 1.08, (shortSide / pitch - besidePits) / rows);
  const breadth = besidePits + rows * pit;
  const turn = near === 'south' ? 1 : -1;

  /** @type {(along: number, across: number, long: number, broad: number) => Box} From the board's middle. */
  function box(along, across, long, broad) {
    const [x, y] = [length / 2 + turn * along, breadth / 2 + turn * across];
    const sides = upright ? [breadth - y, x, broad, long] : [x, y, long, broad];
    return { x: sides[0] * pitch, y: sides[1] * pitch, width: sides[2] * pitch, height: sides[3] * pitch };
  }
  /** @param {number} outwards 1 towards South. */
  const side = (outwards) => (upright ? ['left', 'right'] : ['bottom', 'top'])[outwards * turn > 0 ? 0 : 1];

  /** @type {Place[]} */
  const places = pits.map(({ row, column }) => {
    const outwards = row < rows / 2 ? -1 : 1;
    const along = column - (columns - 1) / 2;
    const across = (row - (rows - 1) / 2) * (pit + label) + (outwards * gutter) / 2;
    const bowl = box(along, across - (outwards * label) / 2, 0.9, pit);
    return { cell: box(along, across, 1, pit + label), bowl, bed: bowl, side: side(outwards) };
  });
  for (const end of [1, -1]) {
    const [along, broad] = [(end * (columns + store)) / 2, breadth - 0.9];
    const bowl = box(along, 0, store - 0.12, broad);
    places.push({ cell: bowl, bowl, bed: box(along, -end * 0.42, store - 0.12, broad - 0.84), side: side(end) });
  }
  const whole = box(0, 0, length, breadth);
  return { upright, pitch, places, width: whole.width, height: whole.height, stone: pitch * 0.245 * Math.sqrt(pit) };
}

/**
 * Scatters stones from the middle of a bed outwards, apart while there is room so that they can be counted. A further
 * stone never moves the earlier ones.
 * @param {{width: number, height: number}} bed
 * @param {number} stone Its diameter.
 * @param {number} seed
 * @returns {(index: number) => {x: number, y: number}} From the bed's centre.
 */
export function scatter({ width, height }, stone, seed) {
  let state = 7919 * (seed + 1);
  const random = () => (state = (state * 48271) % 2147483647) / 1073741823.5 - 1;
  const [reachX, reachY] = [width / 2 - 0.68 * stone, height / 2 - 0.68 * stone];
  const radius = Math.min(reachX, reachY);
  /** @type {{x: number, y: number}[]} */
  const spots = [];
  return (index) => {
    while (spots.length <= index) {
      let best = { x: 0, y: 0, score: -Infinity };
      for (let tries = 0; tries < 240; tries++) {
        const [x, y] = [random() * reachX, random() * reachY];
        const pastStraight = [Math.abs(x) - reachX + radius, Math.abs(y) - reachY + radius];
        if (Math.hypot(...pastStraight.map((past) => Math.max(0, past))) > radius) continue;
        const room = Math.min(1.06 * stone, ...spots.map((spot) => Math.hypot(spot.x - x, spot.y - y)));
        const score = 12 * room - Math.abs(Math.hypot(x, y) - 0.5 * stone);
        if (score > best.score) best = { x, y, score };
      }
      spots.push(best);
    }
    return spots[index];
  };
}
