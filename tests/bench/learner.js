// Someone who plays at random and asks for reviews, for the benchmarks of the bots and the coach.
import { on, once } from 'node:events';
import WebSocket from 'ws';

let random = 1;
function anyOf(list) {
  random = (Math.imul(random, 1664525) + 1013904223) >>> 0;
  return list[(random >>> 16) % list.length];
}

export class Learner {
  /** How many milliseconds each of the bot's moves took to come. */
  botWaits = [];
  #socket;
  #messages;

  static async arrive(socketUrl) {
    const learner = new Learner();
    learner.#socket = new WebSocket(socketUrl, { perMessageDeflate: false });
    learner.#messages = on(learner.#socket, 'message');
    await once(learner.#socket, 'open');
    await learner.ask({ type: 'hello', protocol: 1 });
    return learner;
  }

  async #hear(isWanted) {
    for (;;) {
      const message = JSON.parse((await this.#messages.next()).value[0]);
      if (message.type === 'error') throw new Error(`The server refused a learner: ${message.message}`);
      if (isWanted(message)) return message;
    }
  }

  ask(request) {
    this.#socket.send(JSON.stringify({ ...request, id: 1 }));
    return this.#hear(({ re }) => re === 1);
  }

  /** Opens a table with these settings, plays to the end or for `mostMoves` of their own, and gives its code. */
  async play(settings, mostMoves = Infinity) {
    let state = await this.ask({ type: 'create', ...settings });
    const { table, you } = state;
    for (let ply = 0, moves = 0; state.status === 'playing'; ply++) {
      if (you === 'both' || state.position.turn === you) {
        if (moves++ === mostMoves) break;
        state = await this.ask({ type: 'sow', table, ply, move: anyOf(state.legal) });
      } else {
        const began = performance.now();
        state = await this.#hear(({ type }) => type === 'sown');
        this.botWaits.push(performance.now() - began);
      }
    }
    return table;
  }

  /** Gives the milliseconds that it took, and whether all of it was proved. `onShown` gets those to its first part. */
  async review(table, onShown) {
    const began = performance.now();
    await this.ask({ type: 'review', table });
    const exactByPly = [];
    await this.#hear(({ type, plies, done }) => {
      if (type !== 'review') return false;
      if (exactByPly.length === 0) onShown?.(performance.now() - began);
      for (const { ply, exact } of plies) exactByPly[ply] = exact;
      return done;
    });
    return { finished: performance.now() - began, exact: exactByPly.every(Boolean) };
  }

  leave() {
    this.#socket.terminate();
  }
}
