// Runs one workload on a fresh server, in a process of its own, and prints the figures as JSON.
import { clientFor, serverFor } from './contenders.js';

const { workload, name, ...settings } = JSON.parse(process.argv[2]);
const [Client, { default: run }] = [await clientFor(name), await import(`./workloads/${workload}.js`)];
const server = serverFor(name);
const started = performance.now();
await server.start();
const results = await run({ name, server, Client, readyMs: performance.now() - started, ...settings });
process.stdout.write(JSON.stringify(results), () => process.exit(0));
