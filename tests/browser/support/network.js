// A network between one browser and the server, which a test can make misbehave.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { HOST } from './browser.js';

export async function flakyNetwork(t, server) {
  const links = new Set();
  let down = false;

  const relay = createServer((near) => {
    if (down) return near.destroy();
    const far = connect(server.port, '127.0.0.1');
    const link = { near, far, up: true, down: true };
    links.add(link);
    near.once('data', (bytes) => (link.isWebSocket = bytes.includes('GET /ws ')));
    near.on('data', (bytes) => link.up && far.write(bytes));
    far.on('data', (bytes) => link.down && near.write(bytes));
    near.on('close', () => link.up && far.destroy());
    far.on('close', () => link.down && near.end());
    for (const socket of [near, far]) socket.on('error', () => {});
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');

  function close(which) {
    for (const { near, far } of which) for (const socket of [near, far]) socket.destroy();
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
