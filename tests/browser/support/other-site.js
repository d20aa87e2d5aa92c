// Serves a stand-in for somebody else's site.
import { once } from 'node:events';
import { createServer } from 'node:http';

/** Answers requests with `respond` until the test `t` ends, and gives the port. */
export async function serveOtherSite(t, respond) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return server.address().port;
}
