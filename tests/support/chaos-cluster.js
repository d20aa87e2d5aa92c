// Plays games and an event on three nodes behind HAProxy, while nodes and the database are killed, frozen and
// restarted. The nodes' system clocks are set to disagree.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { withClockAhead, metric, startBalancer, startNodes, untilNodesSeeEachOther } from './nodes.js';
import { Postgres } from './postgres.js';
import { ReconnectingPlayer } from './reconnecting-player.js';
import { optimisedBinary, runOptimised } from './server.js';
import { until } from './wait.js';

const clock = { initial_ms: 600_000, increment_ms: 0 };
const rounds = 3;

export class ChaosCluster {
  #sent = new Set();
  #acknowledged = new Set();
  #faults = [];
  #players = [];
  #pairs = [];
  #thinkMs;

  /** Call `close` afterwards, whether or not `open` succeeded. */
  async open({ tables, guests, thinkMs, durable }) {
    this.#thinkMs = thinkMs;
    this.postgres = await new Postgres().create({ durable });
    this.database = this.postgres.newDatabase();
    const node = (skew) => ({ program: optimisedBinary, wrapper: withClockAhead(skew), flags: ['--rate-limit', '0'] });
    this.nodes = await startNodes(null, this.database, [0, 9, -6].map(node));
    this.balancer = await startBalancer(this.nodes);
    await Promise.all([this.#openEvent(guests), ...Array.from({ length: tables }, () => this.#openTable())]);
  }

  get gamesUnderWay() {
    return this.#pairs.filter(([south]) => south.game?.status !== 'over').length;
  }

  /**
   * Runs `fault`, which takes a node down. Gives how many players lost their connection, and the longest that one took
   * to be back.
   */
  async disrupt(node, fault) {
    const visitors = await metric(node, 'connections');
    assert.ok(visitors > 0, 'The node has nobody to lose');
    const before = this.#players.map(({ losses }) => losses);
    const affected = () => this.#players.filter(({ losses }, index) => losses > before[index]);
    const began = performance.now();
    await fault();
    await until(() => affected().length >= visitors && affected().every(({ backAt }) => backAt), 'everyone to be back');
    return { visitors, slowestMs: Math.max(...affected().map(({ backAt }) => backAt)) - began };
  }

  async untilHealthy() {
    await untilNodesSeeEachOther(this.nodes);
    await this.balancer.untilAllUp();
    await this.#untilMoreMoves();
  }

  /** Kills and freezes nodes, and restarts the database. Gives the outcome of each fault in a node. */
  async injectFaults() {
    const [one, two, three] = this.nodes;
    const outcomes = {};
    await this.#untilMoreMoves();
    outcomes['first kill -9'] = await this.disrupt(one, () => one.kill());
    await one.start();
    await this.untilHealthy();

    outcomes.SIGSTOP = await this.disrupt(two, () => process.kill(two.pid, 'SIGSTOP'));
    await until(async () => (await metric(one, 'nodes')) === 2, 'the frozen node to be given up');
    process.kill(two.pid, 'SIGCONT');
    await this.untilHealthy();

    await this.postgres.stop();
    await until(async () => (await metric(one, 'ready')) === 0, 'the database to be missed');
    await this.postgres.start();
    await this.untilHealthy();

    outcomes['second kill -9'] = await this.disrupt(three, () => three.kill());
    await three.start();
    await this.untilHealthy();
    return outcomes;
  }

  async restartEachNode() {
    const outcomes = {};
    for (const [index, node] of this.nodes.entries()) {
      const had = await metric(node, 'connections');
      if (had > 0) outcomes[`SIGTERM ${index + 1}`] = await this.disrupt(node, () => node.stop());
      await node.restart();
      await this.untilHealthy();
    }
    return outcomes;
  }

  /**
   * Plays everything to its end at full speed. Fails unless the store has every acknowledged move, and no move that was
   * not sent.
   */
  async finish() {
    assert.ok(this.gamesUnderWay > 0, 'The games ended before the trouble did');
    this.#thinkMs = 0;
    const done = () => this.gamesUnderWay === 0 && this.host.event.phase === 'ended';
    await until(() => this.#faults.length > 0 || done(), 'every game to finish');
    assert.deepEqual(this.#faults, []);

    const stored = new Set();
    const tables = this.postgres.sql(this.database, 'SELECT code FROM pitstone.rooms').split('\n');
    assert.equal(tables.length, this.#pairs.length + (rounds * this.guests) / 2);
    for (const table of tables) {
      const { reason, history } = await this.host.requestWithRetry('watch', { table });
      assert.equal(reason, 'row_empty');
      history.forEach(({ move }, ply) => stored.add(`${table} ${ply} ${move}`));
    }
    const missing = (these, from) => [...these].filter((move) => !from.has(move));
    assert.deepEqual(missing(this.#acknowledged, stored), [], 'Acknowledged moves are lost');
    assert.deepEqual(missing(stored, this.#sent), [], 'Moves are stored that nobody made');

    const { standings } = (await this.host.requestWithRetry('watch_event', { event: this.host.event.event })).wall;
    assert.equal(
      standings.reduce((sum, { points }) => sum + points, 0),
      (rounds * this.guests) / 2,
    );
    assert.match((await runOptimised('check', '--database', this.database)).stdout, /Problems: 0/);
    return { tables: tables.length, moves: stored.size };
  }

  async close() {
    this.closed = true;
    for (const player of this.#players) player.leave();
    await this.balancer?.stop();
    await Promise.allSettled((this.nodes ?? []).map((node) => node.kill()));
    await this.postgres?.stop();
  }

  #newPlayer() {
    const log = {
      sent: (...move) => this.#sent.add(move.join(' ')),
      acknowledged: (...move) => this.#acknowledged.add(move.join(' ')),
      fault: (what) => this.#faults.push(what),
    };
    const player = new ReconnectingPlayer(this.balancer, log, () => 2 * this.#thinkMs * Math.random());
    this.#players.push(player);
    return player;
  }

  async #openTable() {
    const pair = [this.#newPlayer(), this.#newPlayer()];
    const { table } = await pair[0].requestWithRetry('create', { game: 'kalah', clock });
    await Promise.all(pair.map((player) => player.sitAt(table)));
    this.#pairs.push(pair);
  }

  async #openEvent(guests) {
    const host = this.#newPlayer();
    Object.assign(this, { host, guests });
    const { event, host_secret: secret } = await host.requestWithRetry('create_event', {
      title: 'Chaos',
      format: 'swiss',
      rounds,
    });
    await host.follow('host', { event, secret, action: 'open' });
    const admit = async (guest) => {
      await guest.requestWithRetry('join_event', { event });
      await guest.follow('open_event', { event });
    };
    await Promise.all(Array.from({ length: guests }, () => admit(this.#newPlayer())));
    this.#runRounds({ event, secret });
  }

  // A round that is asked for too soon is refused, so keep asking.
  async #runRounds(asHost) {
    while (!this.closed && this.host.event.round < rounds) {
      await this.host.requestWithRetry('host', { ...asHost, action: 'start_round', round: this.host.event.round + 1 });
      await sleep(250);
    }
  }

  #untilMoreMoves() {
    const enough = this.#acknowledged.size + Math.ceil(this.gamesUnderWay / 2);
    return until(() => this.#acknowledged.size >= enough, 'play to go on');
  }
}
