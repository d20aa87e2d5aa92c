// Stands in for a browser's push service, which Chromium cannot reach without the internet. A page gets a `PushManager`
// that hands out a subscription at the test's own service, and pushes are handed to the real service worker.
import { until } from '../../support/wait.js';

/** Runs in the page. Like a browser's, its permission and its subscription outlast the page. */
function standInForPushManager({ fields, grants }) {
  const bytes = (text) =>
    Uint8Array.from(atob(text.replace(/-/g, '+').replace(/_/g, '/')), (letter) => letter.charCodeAt(0)).buffer;
  const kept = (name) => localStorage.getItem(`browser.${name}`);
  const keep = (name, value) => localStorage.setItem(`browser.${name}`, value);
  const subscription = () => ({
    endpoint: fields.endpoint,
    options: { applicationServerKey: bytes(kept('key')) },
    getKey: (name) => bytes(fields[name]),
    unsubscribe: async () => keep('key', ''),
  });
  if (!window.PushManager) return;
  Object.defineProperty(Notification, 'permission', { get: () => kept('permission') ?? 'default' });
  Notification.requestPermission = async () => {
    if (!navigator.userActivation.isActive) throw new Error('Permission was asked for outside a tap');
    keep('permission', grants ? 'granted' : 'denied');
    return Notification.permission;
  };
  PushManager.prototype.getSubscription = async () => (kept('key') ? subscription() : null);
  PushManager.prototype.subscribe = async ({ userVisibleOnly, applicationServerKey }) => {
    if (!userVisibleOnly || Notification.permission !== 'granted') throw new DOMException('', 'NotAllowedError');
    keep('key', applicationServerKey);
    return subscription();
  };
}

/** Runs in the service worker. Headless Chromium shows no notification and opens no window, so this records both. */
async function pushAndTap(text) {
  let shown;
  let opened;
  self.registration.showNotification = async (title, options) => (shown = { title, ...options });
  self.clients.openWindow = async (url) => (opened = url);
  const dispatch = (type, fields) => {
    const work = [];
    self.dispatchEvent(Object.assign(new Event(type), fields, { waitUntil: (promise) => work.push(promise) }));
    return Promise.all(work);
  };
  await dispatch('push', { data: { json: () => JSON.parse(text) } });
  await dispatch('notificationclick', { notification: { data: shown.data, close() {} } });
  return { title: shown.title, body: shown.body, opened };
}

/** One person's phone, whose page is opened and closed while its storage and its service worker stay. */
export class Phone {
  /** `options` are those of `site.visitor`. Without `grants`, the person refuses permission. */
  static async open(site, service, path, { grants = true, ...options } = {}) {
    const phone = new Phone();
    // Unlike the site's usual name, this one is a secure context.
    phone.url = `http://localhost:${site.server.port}/`;
    phone.subscriber = service.newSubscriber();
    phone.page = await site.visitor(null, options);
    phone.context = phone.page.context();
    await phone.context.addInitScript(standInForPushManager, { fields: phone.subscriber.fields, grants });
    await phone.page.goto(new URL(path, phone.url).href);
    return phone;
  }

  /** The tab is kept, since a new one is slow to start, but the site's page and its connection are gone. */
  close() {
    return this.page.goto('about:blank');
  }

  visit(path = '') {
    return this.page.goto(new URL(path, this.url).href);
  }

  /** Waits for the next push, hands it to the service worker, and taps it. Gives the notification's words. */
  async tapNextNotification() {
    const { news } = await this.subscriber.next();
    const worker = await until(() => this.context.serviceWorkers().at(-1), 'the service worker');
    const { opened, ...words } = await worker.evaluate(pushAndTap, JSON.stringify(news));
    await this.page.goto(opened);
    return words;
  }
}
