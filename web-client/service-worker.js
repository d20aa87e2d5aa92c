// Shows notifications, and a page of its own when there is no connection. It keeps no copy of the client, so every load
// gets the server's current one.
import { english, t } from './app/text.js';
import words from './catalogues/en/service-worker.js';
import { offlinePage } from './install/offline-page.js';
import { describeNotification } from './notify/describe.js';

/* eslint-disable oldest-browsers/script -- A browser that cannot show a notification is never sent one. */

Object.assign(english, words);

/** The type checker has the types of a page, which cannot be combined with those of a worker. */
const worker = /** @type {import('./types.js').ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  if (event.request.mode === 'navigate') event.respondWith(fetch(event.request).catch(() => offlinePage(root)));
});

// Browsers require that every push shows something, so the server is what holds back those that are not needed.
worker.addEventListener('push', (event) => {
  const { title, body, path, tag } = describeNotification(event.data.json());
  const icon = `${root}assets/install/icon-180.png`;
  const options = { body, tag, icon, renotify: true, data: new URL(path, root).href };
  event.waitUntil(worker.registration.showNotification(title || t('brand'), options));
});

/**
 * A window that shows anything else is left alone, because it may be a live game, a desk or a wall.
 * @param {string} url
 */
async function openPage(url) {
  const windows = await worker.clients.matchAll({ type: 'window' });
  const open = windows.find((each) => each.url.split('#')[0] === url);
  await (open ? open.focus() : worker.clients.openWindow(url));
}

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
