// The HTTP proxy through which the browsers reach the test server, and nothing else. It also adds a script to the top
// of each page, because WebKit's driver can neither run one before a page loads nor report a page's errors.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';

// The pages' content security policy forbids inline scripts, so the script needs an address on the same site.
const SCRIPT_PATH = '/test-script.js';

async function withScriptTag(answer) {
  return (await text(answer)).replace('<head>', `<head><script src="${SCRIPT_PATH}"></script>`);
}

/** Passes one request to the server, and its answer back. */
function forward(port, incoming, outgoing) {
  const { method, url, headers } = incoming;
  const { pathname, search } = new URL(url);
  // A page can be edited only if it is not compressed.
  if (headers.accept?.includes('text/html')) delete headers['accept-encoding'];
  const onward = request({ host: '127.0.0.1', port, method, path: pathname + search, headers, agent: false });
  const giveUp = () => outgoing.destroy();
  onward.on('error', giveUp).on('response', (answer) => {
    if (!answer.headers['content-type']?.startsWith('text/html')) {
      return pipeline(answer, outgoing.writeHead(answer.statusCode, answer.headers), () => {});
    }
    delete answer.headers['content-length'];
    withScriptTag(answer).then((page) => outgoing.writeHead(answer.statusCode, answer.headers).end(page), giveUp);
  });
  incoming.pipe(onward);
}

/** Joins a browser's socket to a new connection to the server, and gives that connection. */
function tunnel(port, socket) {
  const onward = connect({ host: '127.0.0.1', port, noDelay: true });
  pipeline(socket, onward, socket, () => {});
  return onward;
}

/** Publishes `server` as `host`, a name and port, with `script` in every page. Gives `{port, close}`. */
export async function startProxy(server, host, script) {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(`http://${host}/`)) outgoing.writeHead(403).end();
    else if (!incoming.url.endsWith(SCRIPT_PATH)) forward(server.port, incoming, outgoing);
    else outgoing.writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' }).end(script);
  });
  // On a busy machine, a browser could otherwise send a request just as its idle connection is closed.
  proxy.keepAliveTimeout = 0;

  // Firefox asks for a tunnel, and opens its WebSocket through that.
  proxy.on('connect', ({ url }, socket) => {
    if (url !== host) return socket.destroy();
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    tunnel(server.port, socket);
  });
  // WebKit sends its WebSocket's handshake to the proxy itself.
  proxy.on('upgrade', ({ url, headers }, socket) => {
    if (!url.startsWith(`ws://${host}/`)) return socket.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel(server.port, socket).write(`GET ${new URL(url).pathname} HTTP/1.1\r\n${lines.join('')}\r\n`);
  });

  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  function close() {
    proxy.close();
    proxy.closeAllConnections();
  }
  return { port: proxy.address().port, close };
}
