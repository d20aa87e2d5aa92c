// Reads a running process's CPU time and memory from /proc, and changes its resource limits.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const threadSeconds = (pid, thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8')) / 1e9;

/** Processor time used so far by its living threads, in seconds. */
export function cpuSeconds(pid) {
  return readdirSync(`/proc/${pid}/task`).reduce((sum, thread) => sum + threadSeconds(pid, thread), 0);
}

/** The same for its main thread alone. */
export const mainThreadSeconds = (pid) => threadSeconds(pid, pid);

/** Resident memory in MiB: `{now, peak}`. */
export function memory(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const read = (field) => Number(new RegExp(`^${field}:\\s*(\\d+) kB`, 'm').exec(status)[1]) / 1024;
  return { now: read('VmRSS'), peak: read('VmHWM') };
}

/** Sets the soft limit of a resource such as `nofile`, and gives a function that puts it back. */
export function restrict(pid, resource, value) {
  const prlimit = (...args) => execFileSync('prlimit', [`--pid=${pid}`, ...args], { encoding: 'utf8' }).trim();
  const before = prlimit(`--${resource}`, '--raw', '--noheadings', '--output=SOFT');
  prlimit(`--${resource}=${value}:`);
  return () => prlimit(`--${resource}=${before}:`);
}
