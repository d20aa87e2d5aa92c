// A benchmark's flags, which are all numbers.
import { parseArgs } from 'node:util';

/** Reads `--name N` for each `name: [default, meaning]`. Anything else prints the usage and exits. */
export function readOptions(flags) {
  const names = Object.keys(flags);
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
    console.error(`${error.message}\n\nFlags:`);
    for (const [name, [value, meaning]] of Object.entries(flags)) {
      console.error(`  ${`--${name} ${value}`.padEnd(18)} ${meaning}`);
    }
    return process.exit(2);
  }
}
