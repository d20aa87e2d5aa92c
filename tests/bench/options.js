// Parses a benchmark's flags. Each takes a number, or some words from a list.
import { parseArgs } from 'node:util';

function wordsIn(text, name, choices) {
  const words = text?.split(',') ?? choices;
  if (!words.every((word) => choices.includes(word))) throw new Error(`--${name} takes some of ${choices}`);
  return words;
}

/**
 * Reads `--name N` for each `name: [default, meaning]`, or `--name a,b` where the default is a list. `--help`, or a
 * mistake, prints the usage and exits.
 */
export function readOptions(flags) {
  const names = Object.keys(flags);
  const line = ([name, [value, meaning]]) => `  ${`--${name} ${value}`.padEnd(18)} ${meaning}`;
  const usage = ['Flags:', ...Object.entries(flags).map(line)].join('\n');
  if (process.argv.includes('--help')) {
    console.log(usage);
    process.exit(0);
  }
  try {
    const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: 'string' }])) });
    return Object.fromEntries(
      names.map((name) => {
        if (Array.isArray(flags[name][0])) return [name, wordsIn(values[name], name, flags[name][0])];
        const value = Number(values[name] ?? flags[name][0]);
        if (!(value >= 0)) throw new Error(`--${name} needs a number, 0 or more`);
        return [name, value];
      }),
    );
  } catch (error) {
    console.error(`${error.message}\n\n${usage}`);
    return process.exit(2);
  }
}
