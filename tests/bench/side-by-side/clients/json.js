// A client of Pit & Stone, and of the `ws` and Bun servers.
import { PIT_NAMES } from '../kalah.js';
import { SocketClient } from './socket.js';

export default class JsonClient extends SocketClient {
  #token;
  #table;

  hear(data) {
    const message = JSON.parse(data);
    if (message.type === 'error') throw new Error(`The server refused a client: ${data}`);
    if (message.type === 'sown') this.onMove(message.ply + 1, message.position.pits.concat(message.position.stores));
    else if (message.type === 'welcome') this.#token = message.token;
    else if (message.re !== undefined && message.type === 'table') this.answer(message);
  }

  #tell(request) {
    this.send(JSON.stringify({ ...request, id: 1 }));
  }

  async #arrive(request) {
    await this.connect('/ws');
    this.#tell({ type: 'hello', protocol: 1, name: 'Player', token: this.#token });
    return this.#goTo(request);
  }

  async #goTo(request) {
    this.#tell(request);
    const { table, ply } = await this.nextAnswer();
    this.#table = table;
    return { table, ply };
  }

  #moveOn(request) {
    this.#tell({ type: 'leave', table: this.#table });
    return this.#goTo(request);
  }

  open = () => this.#arrive({ type: 'create', game: 'kalah' });
  join = (table) => this.#arrive({ type: 'join', table });
  watch = (table) => this.#arrive({ type: 'watch', table });
  openAgain = () => this.#moveOn({ type: 'create', game: 'kalah' });
  joinAgain = (table) => this.#moveOn({ type: 'join', table });
  comeBack = () => this.join(this.#table);

  sow(ply, pit) {
    this.send(`{"type":"sow","table":"${this.#table}","ply":${ply},"move":"${PIT_NAMES[pit]}","id":1}`);
  }
}
