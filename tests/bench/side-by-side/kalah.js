// Kalah by the house rules, for the peers to referee with and for the generator to check every server by.
// Holes 0 to 5 are South's pits, 6 to 11 North's, and 12 and 13 their stores. A seat is 0 or 1.

export const PIT_NAMES = 'ABCDEFabcdef';

export const opening = () => [...Array(12).fill(4), 0, 0];

const rowOf = (seat) => [0, 1, 2, 3, 4, 5].map((pit) => 6 * seat + pit);
const ROWS = [rowOf(0), rowOf(1)];

export const legalPits = (holes, seat) => ROWS[seat].filter((pit) => holes[pit] > 0);

export const isLegal = (holes, seat, pit) => ROWS[seat].includes(pit) && holes[pit] > 0;

function after(hole, seat) {
  if (hole >= 12) return 6 * (1 - seat);
  return hole === 6 * seat + 5 ? 12 + seat : (hole + 1) % 12;
}

/** Changes `holes`, and gives the holes sown `into` and the seat to move `next`, which is null at the end. */
export function sow(holes, seat, pit) {
  const gather = (from, to) => {
    holes[to] += holes[from];
    holes[from] = 0;
  };
  const into = [];
  let [last, hand] = [pit, holes[pit]];
  for (holes[pit] = 0; hand > 0; hand--) {
    last = after(last, seat);
    holes[last]++;
    into.push(last);
  }
  if (ROWS[seat].includes(last) && holes[last] === 1) for (const taken of [last, 11 - last]) gather(taken, 12 + seat);
  if (ROWS.every((row) => row.some((each) => holes[each] > 0))) return { into, next: last >= 12 ? seat : 1 - seat };
  for (const owner of [0, 1]) for (const each of ROWS[owner]) gather(each, 12 + owner);
  return { into, next: null };
}

/** A whole game of random moves, as `{seat, pit, holes}` with the holes after each. */
export function scriptedGame(seed) {
  const [moves, holes] = [[], opening()];
  for (let [seat, random] = [0, Math.imul(seed + 1, 0x9e3779b1)]; seat !== null;) {
    random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
    const legal = legalPits(holes, seat);
    const pit = legal[(random >>> 16) % legal.length];
    const { next } = sow(holes, seat, pit);
    moves.push({ seat, pit, holes: [...holes] });
    seat = next;
  }
  return moves;
}
