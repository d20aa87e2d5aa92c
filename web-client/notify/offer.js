// The offer of notifications, which pages make at moments when they would help, and the switch in Settings.
import { toggle } from '../app/choice-fields.js';
import { deviceChanged, getSaved, setSaved } from '../app/device.js';
import { button, el, redraw, symbolButton } from '../app/dom.js';
import { openSheet } from '../app/sheet.js';
import { t } from '../app/text.js';
import { canPush, session } from '../net/session.js';
import { isBlocked, isNotified, switchOff, switchOn } from './subscription.js';

const ASK_AGAIN_AFTER_MS = 30 * 24 * 3_600_000;

// Only Safari on an iPhone or iPad has this property, which is true once the site is on the home screen.
const appleStandalone = Reflect.get(navigator, 'standalone');
const isInstalled = () => appleStandalone === true || matchMedia('(display-mode: standalone)').matches;
const needsInstalling = () => Boolean(session.pushKey) && isSecureContext && !canPush() && appleStandalone === false;

const explainInstalling = () =>
  openSheet(t('install.title'), () => [
    needsInstalling() && el('p', {}, t('install.forPush')),
    el('p', {}, t(appleStandalone === undefined ? 'install.other' : 'install.apple')),
    el('p', 'quiet', t('install.same')),
  ]);

export const shouldOffer = () =>
  (canPush() ? !isNotified() && !isBlocked() : needsInstalling()) &&
  Date.now() - getSaved('notifyDeclinedAt') > ASK_AGAIN_AFTER_MS;

export const offerButtons = () => [
  button(t('offers.notify'), () => (canPush() ? switchOn() : explainInstalling()), 'button main'),
  symbolButton('×', t('dismiss'), () => setSaved('notifyDeclinedAt', Date.now())),
];

/**
 * Gives the controls for the Settings sheet.
 * @param {AbortSignal} until
 */
export function notificationSettings(until) {
  const element = el('div');
  let tries = 0;
  /** @param {boolean} wanted */
  async function change(wanted) {
    await (wanted ? switchOn() : switchOff());
    // Counting tries forces a redraw, which puts the switch back after a failure.
    tries++;
    draw();
  }
  const draw = () =>
    redraw(element, [isNotified(), tries], () => [canPush() && toggle(t('notify.setting'), isNotified(), change)]);
  deviceChanged.listen(draw, until);
  draw();
  // Over plain HTTP the address is a laptop's, which will be gone tomorrow.
  return [element, isSecureContext && !isInstalled() && button(t('install.title'), explainInstalling)];
}
