// Chooses moves that make a game of Oware last for as long as a test or a benchmark needs.
const NAMES = 'ABCDEFabcdef';

/** The pits after a move, or null if it would capture. */
function quietlySown(pits, from) {
  const after = [...pits];
  let at = from;
  for (after[from] = 0; sum(after) < sum(pits);) {
    at = (at + 1) % 12;
    if (at !== from) after[at]++;
  }
  return at < 6 !== from < 6 && [2, 3].includes(after[at]) ? null : after;
}

const sum = (pits) => pits.reduce((total, seeds) => total + seeds, 0);

/** That many moves from the opening, with no capture, no empty side and no position twice. */
export function quietOwareMoves(count) {
  const seen = new Set();
  const line = [{ pits: Array(12).fill(4), tried: 0 }];
  while (line.length <= count) {
    const last = line.at(-1);
    if (last.tried === 6) {
      line.pop();
      continue;
    }
    const from = (line.length % 2 === 1 ? 0 : 6) + ((last.tried++ + line.length) % 6);
    const pits = last.pits[from] > 0 && quietlySown(last.pits, from);
    if (!pits || seen.has(`${pits}`) || sum(pits.slice(0, 6)) === 0 || sum(pits.slice(6)) === 0) continue;
    seen.add(`${pits}`);
    line.push({ pits, tried: 0, move: NAMES[from] });
  }
  return line.slice(1).map(({ move }) => move);
}
