// A benchmark's flags, which are all numbers.
import { parseArgs } from 'node:util';

/** Reads `--name N` for each `name: [default, meaning]`. `--help`, or a mistake, prints the usage and exits. */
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
