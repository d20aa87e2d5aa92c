// Three nodes behind HAProxy are killed, frozen and restarted under load, and so is PostgreSQL.
// See docs/development/performance.md.
import { ChaosCluster } from '../support/chaos-cluster.js';
import { print, printMachine, verdict } from './figures.js';
import { readOptions } from './options.js';

const options = readOptions({
  tables: [500, 'Games under way'],
  guests: [100, 'At the event; an even number, 8 or more'],
  think: [1500, 'The mean ms for a move, while there is trouble'],
});

printMachine();
const cluster = new ChaosCluster();
try {
  await cluster.open({ ...options, thinkMs: options.think, durable: true });
  const outcomes = { ...(await cluster.injectFaults()), ...(await cluster.restartEachNode()) };
  for (const [blow, { visitors, slowestMs }] of Object.entries(outcomes)) {
    print(blow, `${visitors} were back within ${slowestMs.toFixed(0)} ms: ${verdict(slowestMs <= 5000)}`);
  }
  print('still under way', `${cluster.gamesUnderWay} games`);
  const { tables, moves } = await cluster.finish();
  print('finished', `${tables} games of ${moves} moves, none lost or doubled`);
} finally {
  await cluster.close();
}
