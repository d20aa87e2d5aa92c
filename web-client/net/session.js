// This page's connection, and the person behind it. All tabs share one token, and so are one person.
import { keep, kept, realTime } from '../app/device.js';
import { explain, toast } from '../app/notices.js';
import { root } from '../app/router.js';
import { Connection } from './connection.js';

/** From the latest `welcome`. */
export const session = {
  player: '',
  games: /** @type {string[]} */ ([]),
  puzzles: /** @type {string[]} */ ([]),
  shareUrl: root,
  needsEventKey: false,
};

let ownToken = '';
let reloadWanted = false;
let { earlySocket } = /** @type {{earlySocket?: WebSocket}} */ (window);
const socketUrl = new URL('ws', root).href.replace('http', 'ws');

export const connection = new Connection({
  time: realTime,
  random: Math.random,
  openSocket() {
    const socket = earlySocket;
    earlySocket = undefined;
    return socket && socket.readyState <= WebSocket.OPEN ? socket : new WebSocket(socketUrl);
  },
  introduce() {
    ownToken = kept('token');
    return { token: ownToken || null, name: kept('name') || null };
  },
  greeted(answer) {
    // The server no longer speaks this page's protocol.
    if (answer.code === 'bad_request' && firstReloadFor('protocol')) location.reload();
    // If another tab was given a token meanwhile, come back as that person.
    if (answer.type !== 'welcome' || kept('token') !== ownToken) return false;
    ownToken = answer.token;
    keep('token', answer.token);
    keep('name', answer.name);
    Object.assign(session, { player: answer.player, games: answer.games, shareUrl: answer.share_url ?? root });
    session.puzzles = answer.puzzles ?? [];
    session.needsEventKey = Boolean(answer.needs_event_key);
    if (answer.build !== document.documentElement.dataset.build && firstReloadFor(answer.build)) reloadWanted = true;
    return true;
  },
});

/**
 * A cache that keeps serving the old page must not cause endless reloading.
 * @param {string} cause
 */
function firstReloadFor(cause) {
  if (history.state?.reloadedFor === cause) return false;
  history.replaceState({ reloadedFor: cause }, '');
  return true;
}

connection.received.listen((message) => {
  if (message.type === 'renamed') keep('name', message.name);
  if (message.type === 'forgotten') {
    if (kept('token') === ownToken) keep('token', '');
    keep('name', '');
    connection.connect();
  }
  // Not before a waiting move has been answered.
  if (reloadWanted && connection.online && !connection.busy) {
    reloadWanted = false;
    location.reload();
  }
});

document.addEventListener('visibilitychange', () => document.hidden || connection.wake());
addEventListener('pageshow', ({ persisted }) => persisted && connection.wake());
addEventListener('online', () => connection.wake());
// Of two tabs welcomed in the same instant, the one whose token was overwritten follows the other.
addEventListener('storage', () => kept('token') && kept('token') !== ownToken && connection.connect());

/**
 * Makes a request for the person. A refusal is explained to them, and gives null.
 * @param {string} type
 */
export async function ask(type, fields = {}) {
  let answer = await connection.request(type, fields);
  // A stopping node first answers what it has read, so this one crossed with its goodbye.
  if (answer.code === 'offline' && connection.handingOver) answer = await connection.request(type, fields);
  if (answer.type !== 'error') return answer;
  toast(explain({ code: answer.code, reason: answer.reason }));
  return null;
}

/**
 * Browsers remember a failed import, so after one the page reloads as soon as the server can be heard.
 * @type {<Module>(loading: Promise<Module>) => Promise<Module | null>}
 */
export const orReload = (loading) =>
  loading.catch(() => {
    toast(explain({ code: 'offline' }));
    reloadWanted = true;
    return null;
  });

/**
 * Waits for what loads on demand, and its styles.
 * @type {typeof orReload}
 */
export const load = (loading) =>
  orReload(
    Promise.all([loading, import('../panels/prepare.js')]).then(async ([module, { stylesLoaded }]) => {
      await stylesLoaded();
      return module;
    }),
  );
