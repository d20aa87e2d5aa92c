// A fake clock and fake sockets, which a test controls.
import { Connection } from '../../../web-client/net/connection.js';

export function fakeTime() {
  let now = 0;
  let slept = 0;
  const timers = new Set();
  return {
    now: () => now,
    date: () => now + slept,
    after(ms, act) {
      const timer = { at: now + ms, act };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        if (!next || next.at > end) break;
        timers.delete(next);
        now = next.at;
        next.act();
      }
      now = end;
    },
    sleep(ms) {
      slept += ms;
    },
  };
}

/** Lets promises run. */
export const settle = () => new Promise(setImmediate);

/** A connection that has just opened its first socket. */
export function fakeConnection({ random = () => 0.5 } = {}) {
  const time = fakeTime();
  const sockets = [];
  function openSocket() {
    const socket = {
      openedAt: time.now(),
      sent: [],
      send: (text) => socket.sent.push(JSON.parse(text)),
      close() {},
      receive: (message) => socket.onmessage?.({ data: JSON.stringify(message) }),
      ofType: (type) => socket.sent.filter((request) => request.type === type),
      answer: (type, message) => socket.receive({ ...message, re: socket.ofType(type).at(-1).id }),
      welcome() {
        socket.onopen();
        socket.answer('hello', { type: 'welcome' });
      },
    };
    sockets.push(socket);
    return socket;
  }
  const connection = new Connection({
    openSocket,
    time,
    random,
    introduce: () => ({ token: 'secret' }),
    greeted: ({ type }) => type === 'welcome',
  });
  connection.connect();
  return { connection, sockets, time };
}
