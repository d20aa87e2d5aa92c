// An embed's connection. It shows the server no token, asks it to ignore the cookie, and keeps nothing of the welcome.
import { realTime } from '../app/device.js';
import { Connection } from '../net/connection.js';
import { root } from '../app/router.js';

export const connection = new Connection({
  time: realTime,
  random: Math.random,
  openSocket: () => new WebSocket(new URL('ws', root).href.replace('http', 'ws')),
  introduce: () => ({ anonymous: true, link_key: new URLSearchParams(location.hash.slice(1)).get('k') }),
  greeted: ({ type }) => type === 'welcome',
});

document.addEventListener('visibilitychange', () => document.hidden || connection.wake());
addEventListener('online', () => connection.wake());
