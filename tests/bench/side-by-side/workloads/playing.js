// Many tables playing game after game.
import { meterCpu, percentile, percentiles } from '../../figures.js';
import { SocketClient } from '../clients/socket.js';
import { after, play, seatTables, stagger, untilIdle } from '../tables.js';

const PROMPT_MS = 50;
// Beyond this share of its core, it is the generator that is being measured.
const GENERATOR_FULL = 0.9;

async function measure(server, tables, rate, seconds) {
  const latencies = [];
  for (const table of tables) table.onTold = (due, told) => latencies.push(told - due);
  const [readCpu, bytesBefore] = [meterCpu({ server: server.pid, generator: process.pid }), SocketClient.bytes];
  const lateness = await play(tables, rate, after(seconds));
  await untilIdle(tables);
  const cpu = readCpu();
  return {
    'CPU per move, µs': (1e6 * cpu.server * cpu.seconds) / latencies.length,
    'moves a second': latencies.length / cpu.seconds,
    'bytes per move': (SocketClient.bytes - bytesBefore) / latencies.length,
    ...percentiles(latencies),
    'sent late, p99 ms': percentile(lateness, 0.99),
    'server, % of a core': 100 * cpu.server,
    'generator, % of a core': 100 * cpu.generator,
  };
}

const prompt = (figures) => figures['p99, ms'] < PROMPT_MS;

/** Raises the rate by a quarter at a time, or lowers it, and allows each rate a second try. */
async function highestRate(server, tables, from, seconds) {
  let last;
  const holds = async (rate) => {
    for (let attempt = 0; attempt < 2; attempt++) {
      if (prompt((last = await measure(server, tables, rate, seconds)))) return true;
    }
    return false;
  };
  let rate = from;
  if (await holds(rate)) {
    while (await holds(1.25 * rate)) rate *= 1.25;
  } else {
    do rate /= 1.25;
    while (rate > from / 10 && !(await holds(rate)));
  }
  return {
    'moves a second': rate > from / 10 ? rate : 0,
    'held back by the generator': Number(last['generator, % of a core'] > 100 * GENERATOR_FULL),
  };
}

export default async function playing({ server, Client, count, rates, seconds, climbFrom }) {
  const tables = await seatTables(Client, server.port, count);
  await stagger(tables);
  const results = {};
  for (const rate of rates) {
    results[`${count} tables, ${rate} moves a second`] = await measure(server, tables, rate, seconds);
  }
  if (climbFrom)
    results['highest rate with p99 under 50 ms'] = await highestRate(server, tables, climbFrom, seconds / 3);
  return results;
}
