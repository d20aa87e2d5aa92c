// A client of Colyseus, on its own SDK.
import { SocketClient } from './socket.js';

// The SDK would prefer Node's own WebSocket to `ws`, which the other clients use.
delete globalThis.WebSocket;
const { Client } = await import('@colyseus/sdk');

export default class ColyseusClient extends SocketClient {
  #sdk = new Client(`ws://127.0.0.1:${this.port}`);
  #room;

  get #socket() {
    return this.#room.connection.transport.ws;
  }

  async #arrive(joining) {
    const room = (this.#room = await joining);
    let arrived = false;
    room.reconnection.enabled = false;
    room.onStateChange(({ ply, holes }) => {
      if (arrived && ply > 0) this.onMove(ply, holes.toArray());
      else this.answer({ table: room.roomId, ply });
      arrived = true;
    });
    this.#socket.on('message', (data) => (SocketClient.bytes += data.byteLength));
    this.#socket.on('close', (code) => {
      throw new Error(`The server dropped a client with code ${code}`);
    });
    room.onError((_, message) => {
      throw new Error(`The server refused a client: ${message}`);
    });
    return this.nextAnswer();
  }

  open = () => this.#arrive(this.#sdk.create('kalah'));
  join = (table) => this.#arrive(this.#sdk.joinById(table));
  watch = this.join;
  // The patch that clears the board reaches North before any later one does.
  joinAgain = async () => {};
  comeBack = () => this.#arrive(this.#sdk.reconnect(this.#room.reconnectionToken));

  openAgain() {
    this.#room.send('again');
    return this.nextAnswer();
  }

  sow(ply, pit) {
    this.#room.send('sow', { ply, pit });
  }

  hangUp() {
    this.#socket.removeAllListeners().terminate();
  }
}
