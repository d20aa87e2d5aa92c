// A client of boardgame.io, speaking Socket.IO itself: the usual one would run the whole game again for every move.
import { SocketClient } from './socket.js';

const [OPEN, PING, PONG, CONNECT, EVENT] = ['0', '2', '3', '40/kalah,', '42/kalah,'];
let matches = 0;

export default class BoardgameClient extends SocketClient {
  #match;
  #seat = null;

  hear(data) {
    const text = data.toString();
    if (text === PING) return this.send(PONG);
    if (text.startsWith(OPEN)) return this.send(CONNECT);
    if (text.startsWith(CONNECT)) return this.#sync();
    const [event, table, content] = JSON.parse(text.slice(EVENT.length));
    if (event === 'update') this.onMove(content._stateID, content.G.holes);
    if (event === 'sync') this.answer({ table, ply: content.state._stateID });
  }

  #emit(...event) {
    this.send(EVENT + JSON.stringify(event));
  }

  #sync() {
    this.#emit('sync', this.#match, this.#seat, null, 2);
  }

  async #arrive(match, seat) {
    [this.#match, this.#seat] = [match, seat];
    const answer = this.nextAnswer();
    await this.connect('/socket.io/?EIO=4&transport=websocket');
    return answer;
  }

  open = () => this.#arrive(`match-${++matches}`, '0');
  join = (match) => this.#arrive(match, '1');
  watch = (match) => this.#arrive(match, null);
  openAgain = () => this.joinAgain(`match-${++matches}`);
  comeBack = () => this.#arrive(this.#match, this.#seat);

  joinAgain(match) {
    this.#match = match;
    this.#sync();
    return this.nextAnswer();
  }

  sow(ply, pit) {
    const action = { type: 'MAKE_MOVE', payload: { type: 'sow', args: [pit], playerID: this.#seat } };
    this.#emit('update', action, ply, this.#match, this.#seat);
  }
}
