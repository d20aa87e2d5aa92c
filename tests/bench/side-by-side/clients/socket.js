// What the clients share. Each has `open`, `join`, `watch`, `sow`, `openAgain`, `joinAgain` and `comeBack`, and calls
// `onMove(moves made, holes)`. Anything unexpected throws, and so ends the benchmark: its figures would mean nothing.
import { once } from 'node:events';
import WebSocket from 'ws';

let opened = 0;

export class SocketClient {
  /** Received so far, without WebSocket's own framing. */
  static bytes = 0;
  #socket = null;
  #answered = null;

  constructor(port, onMove) {
    Object.assign(this, { port, onMove });
  }

  async connect(path) {
    // One address has too few ports for the kernel to find a free one quickly.
    const localAddress = `127.0.0.${1 + (opened++ % 16)}`;
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}${path}`, {
      perMessageDeflate: false,
      skipUTF8Validation: true,
      localAddress,
    });
    socket.on('message', (data) => {
      SocketClient.bytes += data.length;
      this.hear(data);
    });
    socket.on('close', (code) => {
      throw new Error(`The server dropped a client with code ${code}`);
    });
    this.#socket = socket;
    await once(socket, 'open');
  }

  send(text) {
    this.#socket.send(text);
  }

  /** The next value that `hear` gives to `answer`. */
  nextAnswer() {
    return new Promise((resolve) => (this.#answered = resolve));
  }

  answer(value) {
    this.#answered(value);
  }

  hangUp() {
    this.#socket.removeAllListeners().terminate();
  }
}
