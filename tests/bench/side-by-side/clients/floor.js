// A client of servers/floor.cpp, whose frames have no content and can only be counted.
import { SocketClient } from './socket.js';

let tables = 0;

export default class FloorClient extends SocketClient {
  #table;
  #ply = 0;

  hear() {
    this.onMove(++this.#ply, null);
  }

  async join(table) {
    this.#table = table;
    await this.connect(`/${table}`);
    return { table, ply: this.#ply };
  }

  open = () => this.join(++tables);
  watch = this.join;
  openAgain = async () => ({ table: this.#table, ply: (this.#ply = 0) });
  joinAgain = this.openAgain;
  comeBack = () => this.join(this.#table);

  sow(ply) {
    this.send(`{"type":"sow","table":"KQ7M2XR","ply":${ply},"move":"C","id":1}`);
  }
}
