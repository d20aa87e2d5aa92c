// Parses and writes lists of table numbers as a host types them, such as "1, 4-6".

export const HIGHEST_TABLE = 750;

/**
 * Gives the numbers in order, or null if the text is not such a list.
 * @param {string} text
 */
export function parseTableNumbers(text) {
  /** @type {Set<number>} */
  const numbers = new Set();
  for (const item of text.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;.]+/g) ?? []) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(item) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!first || !last || first > last || last > HIGHEST_TABLE) return null;
    for (let number = first; number <= last; number++) numbers.add(number);
  }
  return [...numbers].sort((a, b) => a - b);
}

/** @param {number[]} numbers */
export function writeTableNumbers(numbers) {
  /** @type {number[][]} */
  const runs = [];
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const run = runs[runs.length - 1];
    if (run?.includes(number - 1)) run.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run[run.length - 1]}` : run.join(', '))).join(', ');
}
