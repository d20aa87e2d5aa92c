// Games and an event on three nodes behind HAProxy, for trouble to be made in. The nodes' calendars disagree.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { ahead, metric, startBalancer, startNodes, untilAcquainted } from './nodes.js';
import { Postgres } from './postgres.js';
import { ReconnectingPlayer } from './reconnecting-player.js';
import { optimisedBinary, runOptimised } from './server.js';
import { until } from './wait.js';

const clock = { initial_ms: 600_000, increment_ms: 0 };
const rounds = 3;

export class ChaosCluster {
  #asked = new Set();
  #told = new Set();
  #faults = [];
  #players = [];
  #pairs = [];
  #thinkMs;

  /** Call `close` afterwards, whether or not `open` succeeded. */
  async open({ tables, guests, thinkMs, durable }) {
    this.#thinkMs = thinkMs;
    this.postgres = await Postgres.create({ durable });
    this.database = this.postgres.newDatabase();
    const node = (skew) => ({ program: optimisedBinary, wrapper: ahead(skew), flags: ['--rate-limit', '0'] });
    this.nodes = await startNodes(null, this.database, [0, 9, -6].map(node));
    this.balancer = await startBalancer(this.nodes);
    await Promise.all([this.#openEvent(guests), ...Array.from({ length: tables }, () => this.#openTable())]);
  }

  get gamesUnderWay() {
    return this.#pairs.filter(([south]) => south.game?.status !== 'over').length;
  }

  /** Runs `strike` on a node, and gives how many lost their connection and the most ms that one took to be back. */
  async strike(node, strike) {
    const visitors = await metric(node, 'connections');
    assert.ok(visitors > 0, 'The node has nobody to lose');
    const before = this.#players.map(({ losses }) => losses);
    const struck = () => this.#players.filter(({ losses }, index) => losses > before[index]);
    const began = performance.now();
    await strike();
    await until(() => struck().length >= visitors && struck().every(({ backAt }) => backAt), 'everyone to be back');
    return { visitors, slowestMs: Math.max(...struck().map(({ backAt }) => backAt)) - began };
  }

  async untilWhole() {
    await untilAcquainted(this.nodes);
    await this.balancer.untilAllUp();
    await this.#untilMoreMoves();
  }

  /** Gives what each blow to a node came to. */
  async makeTrouble() {
    const [one, two, three] = this.nodes;
    const blows = {};
    await this.#untilMoreMoves();
    blows['first kill -9'] = await this.strike(one, () => one.kill());
    await one.start();
    await this.untilWhole();

    blows.SIGSTOP = await this.strike(two, () => process.kill(two.pid, 'SIGSTOP'));
    await until(async () => (await metric(one, 'nodes')) === 2, 'the frozen node to be given up');
    process.kill(two.pid, 'SIGCONT');
    await this.untilWhole();

    await this.postgres.stop();
    await until(async () => (await metric(one, 'ready')) === 0, 'the database to be missed');
    await this.postgres.start();
    await this.untilWhole();

    blows['second kill -9'] = await this.strike(three, () => three.kill());
    await three.start();
    await this.untilWhole();
    return blows;
  }

  async restartEachNode() {
    const blows = {};
    for (const [index, node] of this.nodes.entries()) {
      const had = await metric(node, 'connections');
      if (had > 0) blows[`SIGTERM ${index + 1}`] = await this.strike(node, () => node.stop());
      await node.restart();
      await this.untilWhole();
    }
    return blows;
  }

  /** Hurries everything to its end, and fails unless the store agrees with all that was asked and told. */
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
      const { reason, history } = await this.host.insist('watch', { table });
      assert.equal(reason, 'row_empty');
      history.forEach(({ move }, ply) => stored.add(`${table} ${ply} ${move}`));
    }
    const missing = (these, from) => [...these].filter((move) => !from.has(move));
    assert.deepEqual(missing(this.#told, stored), [], 'Acknowledged moves are lost');
    assert.deepEqual(missing(stored, this.#asked), [], 'Moves are stored that nobody made');

    const { standings } = (await this.host.insist('watch_event', { event: this.host.event.event })).wall;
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
      asked: (...move) => this.#asked.add(move.join(' ')),
      told: (...move) => this.#told.add(move.join(' ')),
      fault: (what) => this.#faults.push(what),
    };
    const player = new ReconnectingPlayer(this.balancer, log, () => 2 * this.#thinkMs * Math.random());
    this.#players.push(player);
    return player;
  }

  async #openTable() {
    const pair = [this.#newPlayer(), this.#newPlayer()];
    const { table } = await pair[0].insist('create', { game: 'kalah', clock });
    await Promise.all(pair.map((player) => player.sitAt(table)));
    this.#pairs.push(pair);
  }

  async #openEvent(guests) {
    const host = this.#newPlayer();
    Object.assign(this, { host, guests });
    const { event, host_secret: secret } = await host.insist('create_event', {
      title: 'Festival',
      format: 'swiss',
      rounds,
    });
    await host.follow('host', { event, secret, action: 'open' });
    const admit = async (guest) => {
      await guest.insist('join_event', { event });
      await guest.follow('open_event', { event });
    };
    await Promise.all(Array.from({ length: guests }, () => admit(this.#newPlayer())));
    this.#runRounds({ event, secret });
  }

  // A round that is asked for too soon is refused.
  async #runRounds(asHost) {
    while (!this.closed && this.host.event.round < rounds) {
      await this.host.insist('host', { ...asHost, action: 'start_round', round: this.host.event.round + 1 });
      await sleep(250);
    }
  }

  #untilMoreMoves() {
    const enough = this.#told.size + Math.ceil(this.gamesUnderWay / 2);
    return until(() => this.#told.size >= enough, 'play to go on');
  }
}
