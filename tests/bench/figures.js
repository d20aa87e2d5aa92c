// Measures CPU time and percentiles, and prints a benchmark's figures.
import { cpus } from 'node:os';
import { cpuSeconds } from '../support/process.js';

export const print = (label, text) => console.log(`${label.padEnd(22)} ${text}`);

/** The value that `share` of the samples do not exceed. */
export function percentile(samples, share) {
  if (samples.length === 0) throw new Error('Nothing was measured. Run for longer.');
  return Float64Array.from(samples).sort()[Math.ceil(share * samples.length) - 1];
}

export const spread = (milliseconds) =>
  Object.entries({ p50: 0.5, p90: 0.9, p99: 0.99, 'p99.9': 0.999, max: 1 })
    .map(([name, share]) => `${name} ${percentile(milliseconds, share).toFixed(1)}`)
    .join(', ') + ' ms';

export const percentiles = (milliseconds) => ({
  'p50, ms': percentile(milliseconds, 0.5),
  'p99, ms': percentile(milliseconds, 0.99),
  'p99.9, ms': percentile(milliseconds, 0.999),
});

export const percent = (share) => `${(100 * share).toFixed(0)}% of a core`;

export const mebibytes = (size) => `${size.toFixed(1)} MiB`;

export const verdict = (holds) => (holds ? 'met' : 'MISSED');

export const printMachine = () =>
  print('machine', `${cpus().length} cores, ${cpus()[0].model}, Node ${process.version}`);

const machineSeconds = () => cpus().reduce((sum, { times }) => sum + (times.user + times.nice + times.sys) / 1000, 0);

/**
 * Starts counting the processor time of each `name: pid`. The function it gives reports the `seconds` passed and each
 * one's share of a core, with `others` for the rest of the machine, which shows how far to trust the run.
 */
export function meterCpu(pids) {
  const read = () => Object.values(pids).map(cpuSeconds);
  const [started, before, machineBefore] = [performance.now(), read(), machineSeconds()];
  return () => {
    const seconds = (performance.now() - started) / 1000;
    const shares = read().map((used, index) => (used - before[index]) / seconds);
    const others = shares.reduce((rest, share) => rest - share, (machineSeconds() - machineBefore) / seconds);
    const named = Object.keys(pids).map((name, index) => [name, shares[index]]);
    return { ...Object.fromEntries(named), seconds, others: Math.max(0, others) };
  };
}
