// Strangers arrive, play part of a game or several, and vanish, for a long time.
import { setTimeout as sleep } from 'node:timers/promises';
import { memory } from '../../../support/process.js';
import { percentile } from '../../figures.js';
import { play, seatTables, Table, untilIdle } from '../tables.js';

const SAMPLES_IN_A_QUARTER = 15;
const MEAN_STAY_SECONDS = 100;

export default async function churning({ server, Client, count, seconds }) {
  const tables = await seatTables(Client, server.port, count);
  let arrived = count;
  async function replaceOne() {
    const place = Math.floor(((arrived * 0.618034) % 1) * count);
    const newcomers = await new Table(Client, server.port, arrived++).sitDown();
    const [leaving] = tables.splice(place, 1, newcomers);
    await untilIdle([leaving]);
    leaving.hangUp();
  }

  const figures = {};
  let over = false;
  const playing = play(tables, count, () => over);
  const replacing = play([{ moveAt: replaceOne }], count / MEAN_STAY_SECONDS, () => over);
  for (const quarter of ['first', 'second', 'third', 'last']) {
    const megabytes = [];
    while (megabytes.length < SAMPLES_IN_A_QUARTER) {
      await sleep((1000 * seconds) / 4 / SAMPLES_IN_A_QUARTER);
      megabytes.push((memory(server.pid).now * 2 ** 20) / 1e6);
    }
    figures[`${quarter} quarter, MB`] = percentile(megabytes, 0.5);
  }
  over = true;
  await replacing;
  return { churn: { ...figures, moves: (await playing).length, 'pairs who came': arrived } };
}
