// A TCP relay between a browser and the server, which a test can stall or cut.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { HOST } from './browser.js';

export async function flakyNetwork(t, server) {
  const links = new Set();
  let down = false;

  const relay = createServer((browserSide) => {
    if (down) return browserSide.destroy();
    const serverSide = connect(server.port, '127.0.0.1');
    const link = { browserSide, serverSide, up: true, down: true };
    links.add(link);
    browserSide.once('data', (bytes) => (link.isWebSocket = bytes.includes('GET /ws ')));
    browserSide.on('data', (bytes) => link.up && serverSide.write(bytes));
    serverSide.on('data', (bytes) => link.down && browserSide.write(bytes));
    browserSide.on('close', () => link.up && serverSide.destroy());
    serverSide.on('close', () => link.down && browserSide.end());
    for (const socket of [browserSide, serverSide]) socket.on('error', () => {});
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');

  function close(which) {
    for (const { browserSide, serverSide } of which) for (const socket of [browserSide, serverSide]) socket.destroy();
  }
  t.after(() => {
    relay.close();
    close(links);
  });

  return {
    url: `http://${HOST}:${relay.address().port}/`,
    /** The open WebSockets go silent, and neither end is told. Gives a function that closes them at last. */
    stall({ requestsStillArrive = false } = {}) {
      const stalled = [...links].filter(({ isWebSocket }) => isWebSocket);
      for (const link of stalled) Object.assign(link, { up: requestsStillArrive, down: false });
      return () => close(stalled);
    },
    /** Closes every connection, and refuses new ones until `restore`. */
    cut() {
      down = true;
      close(links);
    },
    /** Refuses new connections until `restore`, and leaves the open ones. */
    refuse() {
      down = true;
    },
    restore() {
      down = false;
    },
  };
}
