// This page's connection, and the person behind it. All tabs share one token, and so are one person.
import { setSaved, getSaved, realTime } from '../app/device.js';
import { explain, toast } from '../app/notices.js';
import { navigated, root } from '../app/router.js';
import { Connection, isOffline, isRefusal } from './connection.js';
import { acceptToken, erasePerson } from './token.js';

/** From the latest `welcome`. */
export const session = {
  player: '',
  games: /** @type {string[]} */ ([]),
  puzzles: /** @type {string[]} */ ([]),
  shareUrl: root,
  needsEventKey: false,
  /** Whether a cookie restored them over plain HTTP, which gives back only seats and places. */
  limited: false,
};

let ownToken = '';
let reloadWanted = false;
/** Reloads the page as soon as the server can be heard and no request is waiting for its answer. */
export const reloadWhenIdle = () => void (reloadWanted = true);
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
    ownToken = getSaved('token');
    return { token: ownToken || null, link_key: new URLSearchParams(location.hash.slice(1)).get('k') };
  },
  greeted(answer) {
    // The server no longer speaks this page's protocol.
    if (answer.type === 'error' && answer.code === 'bad_request' && firstReloadFor('protocol')) location.reload();
    // If another tab was given a token meanwhile, come back as that person.
    if (answer.type !== 'welcome' || getSaved('token') !== ownToken || !acceptToken(answer)) return false;
    ownToken = answer.token;
    // The server stores nobody until they have played. After that, another of their devices may change the name.
    if (answer.stored || answer.name) setSaved('name', answer.name);
    else if (getSaved('name')) connection.request('rename', { name: getSaved('name') });
    Object.assign(session, { player: answer.player, games: answer.games, shareUrl: answer.share_url ?? root });
    session.puzzles = answer.puzzles ?? [];
    session.needsEventKey = Boolean(answer.needs_event_key);
    session.limited = answer.limited;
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
  if (message.type === 'renamed') setSaved('name', message.name);
  if (message.type === 'device_added') connection.wake();
  if (message.type === 'linked') {
    if (message.token) setSaved('token', message.token);
    connection.connect();
  }
  if (message.type === 'forgotten' || message.type === 'signed_out') {
    if (getSaved('token') === ownToken) erasePerson();
    connection.connect();
    // The page still shows what was theirs.
    navigated.emit();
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
addEventListener('storage', () => getSaved('token') && getSaved('token') !== ownToken && connection.connect());

const MAKES_SOMETHING = ['create', 'create_event', 'add_guest', 'add_bots'];
/** @type {Map<string, string>} The `once` of each request on this page whose outcome is unknown. */
const unsettled = new Map();
navigated.listen(() => unsettled.clear());

/**
 * Gives the answer, which may be an `error`. Trying again after a lost answer makes nothing twice.
 * @type {import('../types.js').Requester}
 */
export async function request(type, fields) {
  const action = fields && 'action' in fields ? fields.action : type;
  if (!fields || !MAKES_SOMETHING.includes(String(action))) return connection.request(type, fields);
  const wish = JSON.stringify([type, fields]);
  const once = unsettled.get(wish) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
  unsettled.set(wish, once);
  const answer = await connection.request(type, { ...fields, once });
  if (answer.type !== 'error') unsettled.delete(wish);
  return answer;
}

/**
 * Makes a request for the person. A refusal is explained to them, and gives null.
 * @type {import('../types.js').Requester<null>}
 */
export async function ask(type, fields) {
  let answer = await request(type, fields);
  // A stopping node first answers what it has read, so this one crossed with its goodbye.
  if (isOffline(answer) && connection.handingOver) answer = await request(type, fields);
  if (!isRefusal(answer)) return answer;
  toast(explain(answer));
  return null;
}
